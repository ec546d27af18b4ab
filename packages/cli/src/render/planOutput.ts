import { generatedHeader } from '@cluster-migration/core';
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';

/** How to bring a folder up to date. Paths are relative to it, but for obstacles. */
export interface OutputPlan {
  write: Map<string, string>;
  unchanged: number;
  /** Earlier output that is no longer wanted. */
  remove: string[];
  /** Other people's files, where output must go. */
  obstacles: string[];
}

/** The folders that output lies in, and those on the way to them. */
const OUTPUT_FOLDER = /^[^./][^/]*(\/(old|new)(\/extra|\/teams(\/[^/]+)?)?)?$/;
const OUTPUT_FILE = /^[^/]+\/(old|new)\/.+\.yaml$/;

/** Compares the wanted files with a folder, changing nothing. */
export function planOutput(
  out: string,
  files: ReadonlyMap<string, string>,
): OutputPlan {
  const top = statSync(out, { throwIfNoEntry: false });
  if (top && !top.isDirectory()) throw new Error(`${out} is not a folder.`);

  const write = new Map(files);
  const remove: string[] = [];
  const generated = new Set<string>();
  for (const path of top ? listCandidates(out) : []) {
    // A checkout may have changed the line ends.
    const text = readFileSync(join(out, path), 'utf8');
    if (!text.startsWith(generatedHeader(path).trimEnd())) continue;
    generated.add(path);
    if (!files.has(path)) remove.push(path);
    else if (files.get(path) === text) write.delete(path);
  }

  const fresh = [...write.keys()].filter(path => !generated.has(path));
  const obstacles = top ? findObstacles(out, fresh) : [];
  return { write, unchanged: files.size - write.size, remove, obstacles };
}

/** Plain files where output could be. Links are not followed. */
function listCandidates(out: string, folder = ''): string[] {
  return readdirSync(join(out, folder), { withFileTypes: true }).flatMap(
    entry => {
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) {
        return OUTPUT_FOLDER.test(path) ? listCandidates(out, path) : [];
      }
      return entry.isFile() && OUTPUT_FILE.test(path) ? path : [];
    },
  );
}

/** Whatever has the place of a new file, or of a folder above one. */
function findObstacles(out: string, fresh: string[]): string[] {
  const obstacles = new Set<string>();
  for (const path of fresh) {
    let place = out;
    const names = path.split('/');
    for (const [depth, name] of names.entries()) {
      place = join(place, name);
      const found = lstatSync(place, { throwIfNoEntry: false });
      if (found?.isDirectory() && depth < names.length - 1) continue;
      if (found) obstacles.add(place);
      break;
    }
  }
  return [...obstacles];
}
