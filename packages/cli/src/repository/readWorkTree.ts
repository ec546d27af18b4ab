import {
  MAX_FILE_BYTES,
  needsContent,
  type Source,
  type Sources,
} from '@cluster-migration/core';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { NOT_A_FILE, TOO_LARGE } from './unloadable';

/** Folders that hold no part of a weights repository, and may be huge. */
const SKIPPED = new Set(['.git', 'node_modules']);

/**
 * Lists a folder's files, and loads those that are read.
 *
 * @throws If it is no weights repository at all.
 */
export function readWorkTree(top: string): Sources {
  if (!statSync(top, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${top} is not a folder.`);
  }
  const signs = ['migration.yaml', 'migration.yml', 'base/apps', 'overlays'];
  if (!signs.some(it => existsSync(join(top, it)))) {
    throw new Error(
      `${top} is not a weights repository: it has no migration.yaml.`,
    );
  }

  const sources = new Map<string, Source>();
  const visit = (folder: string) => {
    for (const entry of readdirSync(join(top, folder), {
      withFileTypes: true,
    })) {
      const path = folder + entry.name;
      if (SKIPPED.has(entry.name)) continue;
      if (entry.isDirectory()) visit(`${path}/`);
      else if (!entry.isFile()) sources.set(path, NOT_A_FILE);
      else sources.set(path, needsContent(path) ? load(join(top, path)) : '');
    }
  };
  visit('');
  return sources;
}

function load(file: string): Source {
  return statSync(file).size > MAX_FILE_BYTES
    ? TOO_LARGE
    : readFileSync(file, 'utf8');
}
