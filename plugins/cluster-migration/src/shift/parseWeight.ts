/** A typed weight, with or without `%`. Anything else is refused rather than rounded or clamped. */
export function parseWeight(input: string): number | undefined {
  const digits = /^\s*(\d{1,3})\s*%?\s*$/.exec(input)?.[1];
  return digits !== undefined && Number(digits) <= 100
    ? Number(digits)
    : undefined;
}
