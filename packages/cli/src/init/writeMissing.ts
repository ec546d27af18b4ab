import type { RepositoryFiles } from '@cluster-migration/core';
import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** GitHub reads only the first CODEOWNERS, so a new one would silence these. */
const OTHER_CODEOWNERS = ['CODEOWNERS', 'docs/CODEOWNERS'];

const exists = (path: string) =>
  lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/**
 * Writes each file that is not there yet, and leaves the others alone.
 *
 * @throws Before it writes any, if a file is where a folder is needed.
 */
export function writeMissing(
  dir: string,
  files: RepositoryFiles,
): { written: RepositoryFiles; kept: string[] } {
  const written = new Map<string, string>();
  const kept: string[] = [];

  for (const [path, text] of files) {
    refuseBlocked(dir, dirname(path));
    const rivals = path.endsWith('/CODEOWNERS') ? OTHER_CODEOWNERS : [];
    const found = [path, ...rivals].find(it => exists(join(dir, it)));
    if (found) kept.push(found);
    else if (!path.endsWith('/.gitkeep') || !exists(join(dir, dirname(path)))) {
      written.set(path, text);
    }
  }
  for (const [path, text] of written) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text, { flag: 'wx' });
  }
  return { written, kept };
}

function refuseBlocked(dir: string, folder: string): void {
  if (folder === '.') return;
  refuseBlocked(dir, dirname(folder));
  const path = join(dir, folder);
  if (
    exists(path) &&
    !statSync(path, { throwIfNoEntry: false })?.isDirectory()
  ) {
    throw new Error(
      `${path} is in the way of a folder, so nothing was written. Move it away.`,
    );
  }
}
