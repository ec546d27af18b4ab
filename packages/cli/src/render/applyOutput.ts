import {
  accessSync,
  constants,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { OutputPlan } from './planOutput';

/** Carries out a plan. A full disk or a read-only folder is found before any file is replaced, so the earlier output stays whole. */
export function applyOutput(out: string, { write, remove }: OutputPlan): void {
  mkdirSync(out, { recursive: true });
  const staging = mkdtempSync(join(out, '.rendering-'));
  try {
    const moves = [...write].map(([path, text], index) => {
      const staged = join(staging, String(index));
      writeFileSync(staged, text);
      return { staged, target: join(out, path) };
    });
    const paths = [...write.keys(), ...remove];
    new Set(paths.map(it => dirname(join(out, it)))).forEach(prepareFolder);
    moves.forEach(({ staged, target }) => renameSync(staged, target));
  } finally {
    rmSync(staging, { recursive: true });
  }

  remove.forEach(path => rmSync(join(out, path)));
  removeEmptyFolders(out, remove);
}

function prepareFolder(folder: string) {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(
      `Cannot write in ${folder} (${reason}), so no file was changed. Make it writable, or choose another --out.`,
      { cause },
    );
  }
}

function removeEmptyFolders(out: string, removed: string[]) {
  const folders = new Set(removed.map(posix.dirname));
  for (const folder of folders) folders.add(posix.dirname(folder));
  folders.delete('.');

  const deepestFirst = [...folders].sort((a, b) => b.length - a.length);
  for (const folder of deepestFirst.map(it => join(out, it))) {
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
