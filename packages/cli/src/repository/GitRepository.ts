import {
  MAX_FILE_BYTES,
  needsContent,
  type History,
  type Source,
  type Sources,
} from '@cluster-migration/core';
import { spawnSync } from 'node:child_process';
import { NOT_A_FILE, TOO_LARGE } from './unloadable';

interface TreeEntry {
  path: string;
  isPlainFile: boolean;
  blob: string;
  size: number;
}

/** Reads a folder's earlier revisions with `git`, leaving the work tree alone. */
export class GitRepository {
  /** Most files are the same from one commit to the next. */
  readonly #texts = new Map<string, string>();

  constructor(private readonly folder: string) {}

  /** @throws If the ref names no commit. */
  resolve(ref: string): string {
    this.#git(['rev-parse', '--git-dir']);
    try {
      const args = ['--verify', '--end-of-options', `${ref}^{commit}`];
      return this.#git(['rev-parse', ...args])
        .toString()
        .trim();
    } catch (cause) {
      throw new Error(
        `"${ref}" is not a commit in ${this.folder}. If the clone is shallow, fetch its whole history (fetch-depth: 0).`,
        { cause },
      );
    }
  }

  /** The folder's path from the top of its clone, such as `sub/`. Empty at the top, or outside any clone. */
  prefix(): string {
    try {
      return this.#git(['rev-parse', '--show-prefix'])
        .toString()
        .replace(/\n$/, '');
    } catch {
      return '';
    }
  }

  sourcesAt(commit: string): Sources {
    const tree = this.#listTree(commit);
    this.#load(tree.filter(it => needsContent(it.path) && !refusal(it)));
    // As in the work tree, a file that is not read is empty, even if it is a copy of one that is.
    const textOf = ({ path, blob }: TreeEntry) =>
      needsContent(path) ? this.#texts.get(blob) : undefined;
    return new Map(tree.map(it => [it.path, refusal(it) ?? textOf(it) ?? '']));
  }

  /** The commits that the branch itself has held, which are those that were published. */
  historyFrom(ref: string): History {
    return { [Symbol.iterator]: () => this.#walk(ref) };
  }

  *#walk(ref: string) {
    const list = this.#git([
      'rev-list',
      '--first-parent',
      this.resolve(ref),
      '--',
    ]);
    for (const commit of list.toString().trim().split('\n')) {
      yield { commit, sources: this.sourcesAt(commit) };
    }
  }

  #listTree(commit: string): TreeEntry[] {
    const listing = this.#git(['ls-tree', '-r', '-z', '--long', commit]);
    const entry = /(\d+) \w+ (\w+) +(\S+)\t([^\0]+)\0/g;
    return [...listing.toString().matchAll(entry)].map(
      ([, mode = '', blob = '', size, path = '']) => ({
        path,
        isPlainFile: mode.startsWith('100'),
        blob,
        size: Number(size),
      }),
    );
  }

  #load(entries: TreeEntry[]) {
    const missing = entries.filter(it => !this.#texts.has(it.blob));
    const input = missing.map(it => `${it.blob}\n`).join('');
    const output = this.#git(['cat-file', '--batch'], input);

    // Each blob comes as a line of its own, its bytes and a line feed.
    let offset = 0;
    for (const { blob, size } of missing) {
      const start = output.indexOf('\n', offset) + 1;
      this.#texts.set(blob, output.toString('utf8', start, start + size));
      offset = start + size + 1;
    }
  }

  #git(args: string[], input?: string): Buffer {
    const { error, status, stdout, stderr } = spawnSync('git', args, {
      cwd: this.folder,
      input,
      maxBuffer: Infinity,
    });
    if (status === 0) return stdout;
    const cause = stderr?.toString().trim() || error?.message;
    throw new Error(`Cannot read the Git history of ${this.folder}: ${cause}`);
  }
}

function refusal({ path, isPlainFile, size }: TreeEntry): Source | undefined {
  if (!isPlainFile) return NOT_A_FILE;
  return needsContent(path) && size > MAX_FILE_BYTES ? TOO_LARGE : undefined;
}
