import { YamlError } from './TreeBuilder';

/** What merging and pasting leave behind, for which the parser's own words would not help. */
const LEFTOVERS = [
  {
    pattern: /^<{7} /,
    message: 'The file holds a merge conflict.',
    remedy: 'Resolve it and remove the markers.',
  },
  {
    pattern: /^\uFEFF?```/,
    message: 'This line is a Markdown fence.',
    remedy: 'Remove it, and the one that closes it.',
  },
  {
    pattern: /^[^#]*[\u00A0\u2007\u202F]/,
    message: 'This line holds a no-break space.',
    remedy: 'Type a plain space in its place.',
  },
];

export function findLeftover(text: string): YamlError | undefined {
  for (const [index, line] of text.split('\n').entries()) {
    const found = LEFTOVERS.find(it => it.pattern.test(line));
    if (found) {
      return new YamlError('syntax', index + 1, found.message, found.remedy);
    }
  }
  return undefined;
}
