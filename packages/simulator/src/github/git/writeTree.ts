import type { GitRepository } from './GitRepository';
import type { TreeChange } from './types';

const NO_OBJECT = '0'.repeat(40);

/** Git would skip any other path with no more than a warning. */
export function isValidPath(path: string): boolean {
  return path.split('/').every(part => !/^(|\.\.?|\.git)$|\0/i.test(part));
}

/** One process for all of them, as an estate has thousands of files. */
async function writeBlobs(git: GitRepository, contents: string[]) {
  const input = contents
    .map(
      text =>
        `blob\nmark :1\ndata ${Buffer.byteLength(text)}\n${text}\nget-mark :1\n`,
    )
    .join('');
  return (await git.text(['fast-import', '--quiet'], { input })).split('\n');
}

/** Writes the tree that `changes` make of `base`, or of nothing. */
export async function writeTree(
  git: GitRepository,
  base: string | undefined,
  changes: TreeChange[],
): Promise<string> {
  const invalid = changes.find(({ path }) => !isValidPath(path));
  if (invalid) {
    throw new Error(`Git cannot hold a file at "${invalid.path}".`);
  }
  const blobs = await writeBlobs(
    git,
    changes.flatMap(change => ('content' in change ? [change.content] : [])),
  );
  const entries = changes.map(change => {
    const sha = 'content' in change ? blobs.shift() : change.sha;
    return `${sha ? change.mode : 0} ${sha ?? NO_OBJECT}\t${change.path}\0`;
  });

  return git.withIndex(async options => {
    if (base) {
      await git.run(['read-tree', base], options);
    }
    await git.run(['update-index', '-z', '--index-info'], {
      ...options,
      input: entries.join(''),
    });
    return git.text(['write-tree'], options);
  });
}
