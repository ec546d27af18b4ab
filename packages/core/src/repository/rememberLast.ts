import type { Source } from './model';

/**
 * Keeps the last result for each path. Parsing is most of the cost of reading a
 * revision, and one revision differs from the next in a file or two.
 */
export function rememberLast<T>(
  read: (file: string, source: Source) => T,
): (file: string, source: Source) => T {
  const last = new Map<string, { source: Source; result: T }>();
  return (file, source) => {
    const known = last.get(file);
    if (known?.source === source) return known.result;
    const result = read(file, source);
    last.set(file, { source, result });
    return result;
  };
}
