const UNITS = [
  ['d', 86_400],
  ['h', 3_600],
  ['min', 60],
] as const;

/** A length of time in the largest unit that states it exactly, such as "5 min" or "90 s". */
export function formatDuration(seconds: number): string {
  const [unit, size] = UNITS.find(
    ([, length]) => seconds >= length && seconds % length === 0,
  ) ?? ['s', 1];
  return `${seconds / size} ${unit}`;
}
