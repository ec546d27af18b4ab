/** The path to the first place where two manifests differ, the number of a `weight` aside. */
export function firstDifference(a: unknown, b: unknown): string[] | undefined {
  if (a === b) return undefined;
  if (!isCollection(a) || !isCollection(b)) return [];

  for (const key of Object.keys({ ...a, ...b })) {
    const isWeight =
      key === 'weight' &&
      typeof a[key] === 'number' &&
      typeof b[key] === 'number';
    const rest = isWeight ? undefined : firstDifference(a[key], b[key]);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

function isCollection(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
