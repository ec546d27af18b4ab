import { GITHUB_OWNER } from '../../repository/schemas/migrationSchema';

/** One line of a CODEOWNERS file. */
export interface OwnerRule {
  line: number;
  /** In lower case, as GitHub's names ignore case. A line with none clears ownership. */
  owners: string[];
  matches(path: readonly string[]): boolean;
  /** The top folder that it is confined to, if it names one. */
  top?: string;
}

/**
 * A CODEOWNERS file, read by GitHub's rules. They are not .gitignore's: patterns are
 * case-sensitive, `docs/*` stops at direct children, and `!` and `[ ]` void a line.
 */
export class Codeowners {
  /** Lines that GitHub skips. */
  readonly invalidLines: number[] = [];
  readonly #lastFirst: OwnerRule[] = [];
  readonly #byTop = new Map<string | undefined, OwnerRule[]>();

  constructor(text: string) {
    for (const [index, content] of text.split('\n').entries()) {
      const [pattern, ...owners] = wordsOf(content);
      if (pattern === undefined) continue;
      if (/^!|[[\]]|\\#/.test(pattern) || !owners.every(isOwner)) {
        this.invalidLines.push(index + 1);
        continue;
      }
      this.#lastFirst.push({
        line: index + 1,
        owners: owners.map(it => it.toLowerCase()),
        ...compile(pattern),
      });
    }
    this.#lastFirst.reverse();
  }

  /** The line that decides who owns a file: the last that matches. */
  ruleFor(file: string): OwnerRule | undefined {
    const path = file.split('/');
    const [top] = path;
    // Sparing each app's file the teams' lines keeps the cost linear.
    let rules = this.#byTop.get(top);
    if (!rules) {
      rules = this.#lastFirst.filter(it => (it.top ?? top) === top);
      this.#byTop.set(top, rules);
    }
    return rules.find(it => it.matches(path));
  }
}

function isOwner(word: string): boolean {
  return GITHUB_OWNER.test(word);
}

function wordsOf(line: string): string[] {
  const words = line.match(/(\\ |\S)+/g) ?? [];
  const comment = words.findIndex(it => it.startsWith('#'));
  return words
    .slice(0, comment < 0 ? undefined : comment)
    .map(it => it.replaceAll('\\ ', ' '));
}

function compile(pattern: string): Pick<OwnerRule, 'matches' | 'top'> {
  const segments = pattern.split('/').filter(Boolean);
  const isAnchored = pattern.slice(0, -1).includes('/');
  const full = isAnchored ? segments : ['**', ...segments];
  const last = full.at(-1);

  // `**` stands for any number of folders, and a trailing one for at least a file.
  if (pattern.endsWith('/') || last === '**') full.push('*', '**');
  else if (last !== '*') full.push('**');

  const [top = '*'] = full;
  return {
    top: /[*?]/.test(top) ? undefined : top,
    matches: path => matchesGlob(full, path, '**', matchesName),
  };
}

function matchesName(pattern: string, name: string): boolean {
  return matchesGlob(pattern, name, '*', (a, b) => a === '?' || a === b);
}

/** Matches letters or folders. It retries only from the last wildcard, so no pattern is slow. */
function matchesGlob(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  wildcard: string,
  matchesOne: (part: string, item: string) => boolean,
): boolean {
  let at = 0;
  let retry: { at: number; next: number } | undefined;
  for (let next = 0; next < items.length;) {
    const part = pattern[at];
    if (part === wildcard) {
      retry = { at: ++at, next };
    } else if (part !== undefined && matchesOne(part, items[next] ?? '')) {
      at++;
      next++;
    } else if (retry) {
      at = retry.at;
      next = ++retry.next;
    } else {
      return false;
    }
  }
  while (pattern[at] === wildcard) at++;
  return at === pattern.length;
}
