import type { GitRepository } from './GitRepository';

/**
 * The tree of a three-way merge of two commits, or `undefined` on a conflict.
 * `merge-tree --write-tree` would be shorter, but needs Git 2.38.
 */
export async function mergeTrees(
  git: GitRepository,
  ours: string,
  theirs: string,
): Promise<string | undefined> {
  const base = await git.mergeBase(ours, theirs);
  if (!base) {
    return undefined;
  }
  return git.withIndex(async options => {
    await git.run(['read-tree', ours], options);
    const merge = ['merge-recursive', base, '--', ours, theirs];
    const isClean = (await git.ask(merge, options)) !== undefined;
    return isClean ? git.text(['write-tree'], options) : undefined;
  });
}
