import {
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

/** Carries out a plan. Every file is written aside first, so a full disk leaves the earlier output whole. */
export function applyOutput(out: string, { write, remove }: OutputPlan): void {
  mkdirSync(out, { recursive: true });
  const staging = mkdtempSync(join(out, '.rendering-'));
  try {
    const moves = [...write].map(([path, text], index) => {
      const staged = join(staging, String(index));
      writeFileSync(staged, text);
      return { staged, target: join(out, path) };
    });
    for (const folder of new Set(moves.map(it => dirname(it.target)))) {
      mkdirSync(folder, { recursive: true });
    }
    moves.forEach(({ staged, target }) => renameSync(staged, target));
  } finally {
    rmSync(staging, { recursive: true });
  }

  remove.forEach(path => rmSync(join(out, path)));
  removeEmptyFolders(out, remove);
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
