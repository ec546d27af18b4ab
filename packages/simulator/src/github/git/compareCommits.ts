import type { GitRepository } from './GitRepository';
import type { Commit, FileDiff } from './types';

export interface Comparison {
  mergeBase: string;
  /** What the head has and the base lacks, oldest first. */
  commits: Commit[];
  files: FileDiff[];
}

const STATUSES: Record<string, FileDiff['status']> = {
  A: 'added',
  D: 'removed',
};

function readPatch(section: string) {
  const start = section.search(/^@@ /m);
  const patch = start < 0 ? undefined : section.slice(start).replace(/\n$/, '');
  const count = (sign: string) =>
    patch?.split('\n').filter(line => line.startsWith(sign)).length ?? 0;
  return { patch, additions: count('+'), deletions: count('-') };
}

/** What changed from one commit to another. Without `from`, what `to` changed as a root. */
export async function diffCommits(
  git: GitRepository,
  from: string | undefined,
  to: string,
): Promise<FileDiff[]> {
  const range = ['--no-commit-id', from ?? '--root', to];
  const [summary, patches] = await Promise.all([
    git.text(['diff-tree', '-r', '-z', ...range]),
    git.text(['diff-tree', '-r', '-p', ...range]),
  ]);
  const sections = patches.split(/(?:^|\n)diff --git /).slice(1);

  return [...summary.matchAll(/:\d+ \d+ (\w+) (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, before = '', after = '', letter = '', path = '']) => {
      if (letter === 'T') {
        // A change of type is printed as a removal and then an addition.
        sections.shift();
      }
      return {
        path,
        status: STATUSES[letter] ?? 'modified',
        sha: letter === 'D' ? before : after,
        ...readPatch(sections.shift() ?? ''),
      };
    },
  );
}

/** What `head` adds since it left `base`, or `undefined` if they share no history. */
export async function compareCommits(
  git: GitRepository,
  base: string,
  head: string,
): Promise<Comparison | undefined> {
  const mergeBase = await git.mergeBase(base, head);
  if (!mergeBase) {
    return undefined;
  }
  return {
    mergeBase,
    commits: await git.log(base, head),
    files: await diffCommits(git, mergeBase, head),
  };
}
