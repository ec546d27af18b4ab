/** A share in percent, to two places. Only none rounds to 0, and only all to 100. */
export function percent(part: number, total: number): number {
  if (part <= 0) {
    return 0;
  }
  if (part >= total) {
    return 100;
  }
  const rounded = Math.round((part / total) * 10_000) / 100;
  return Math.min(Math.max(rounded, 0.01), 99.99);
}

export function sumOf<T>(
  items: readonly T[],
  value: (item: T) => number,
): number {
  return items.reduce((total, item) => total + value(item), 0);
}
