import { InputError } from '@backstage/errors';

/** Reads labels as `kubectl get service -o wide` prints them: `app=orders,tier=web`. */
export function parseSelector(text: string): Record<string, string> {
  const labels = new Map<string, string>();
  for (const pair of text.split(',')) {
    const [, key, value = ''] =
      /^([^=\s]+)\s*=\s*([^=\s]*)$/.exec(pair.trim()) ?? [];
    if (!key || labels.has(key)) {
      throw new InputError(
        `${JSON.stringify(text)} is not a selector. Write each label once, as in app=orders,tier=web.`,
      );
    }
    labels.set(key, value);
  }
  return Object.fromEntries(labels);
}
