import { entryKey, teamOf } from './model';
import type { Entry, Repository, Sources } from './model';
import { roleOf } from './paths';
import { readRepository } from './readRepository';
import type { Problem } from './types';

/** A commit and its files. */
export interface Revision {
  commit: string;
  sources: Sources;
}

/** A branch's commits, newest first. Each is loaded only when it is reached. */
export type History = Iterable<Revision>;

export interface Fallback {
  /** With the broken teams' earlier entries, and without the problems that this made up for. */
  repository: Repository;
  /** The commit that stands in for each broken file. */
  commits: Map<string, string>;
  /** Broken files for which the history holds no valid commit. */
  unrecovered: string[];
}

/** Whether a problem lies among the teams' files, and not the platform's. */
export function isInOverlay({ file }: Problem): boolean {
  return file.startsWith('overlays/');
}

/**
 * Takes each team whose file is broken in an environment from the last commit in
 * which that file was valid. `mayReplace` says for which files that is wanted.
 */
export function fallBack(
  current: Repository,
  history: History,
  mayReplace: (file: string) => boolean = () => true,
): Fallback {
  const tolerated = new Set(
    current.problems.filter(it => isInOverlay(it) && mayReplace(it.file)),
  );
  const pending = brokenFiles(current, tolerated);
  const commits = new Map<string, string>();
  const owners = new Map(current.entries.map(it => [entryKey(it), teamOf(it)]));
  const replaced = new Set<Entry>();
  const earlier: Entry[] = [];

  for (const { commit, sources } of pending.size > 0 ? history : []) {
    const past = readRepository(sources);
    if (!past.problems.every(isInOverlay)) continue;

    for (const [file, { environment, team }] of pending) {
      // An app that was handed over since must stay in one root or the other.
      const isTheirs = (entry: Entry) =>
        entry.environment === environment &&
        [teamOf(entry), owners.get(entryKey(entry))].includes(team);
      const theirs = past.entries.filter(isTheirs);
      if (past.problems.some(it => it.file === file)) continue;
      if (theirs.some(it => it.state === 'unreadable')) continue;

      current.entries.filter(isTheirs).forEach(it => replaced.add(it));
      theirs.forEach(it => earlier.push(handTo(it, owners.get(entryKey(it)))));
      commits.set(file, commit);
      pending.delete(file);
    }
    if (pending.size === 0) break;
  }

  const entries = new Map<string, Entry>();
  const kept = current.entries.filter(it => !replaced.has(it));
  for (const entry of [...kept, ...earlier]) {
    if (!entries.has(entryKey(entry))) entries.set(entryKey(entry), entry);
  }
  const problems = current.problems.filter(
    it => !tolerated.has(it) || pending.has(it.file),
  );
  return {
    repository: { ...current, entries: [...entries.values()], problems },
    commits,
    unrecovered: [...pending.keys()],
  };
}

/** The files that stand for a root. A stray file has problems too, but nothing to replace. */
function brokenFiles({ migration }: Repository, problems: Set<Problem>) {
  const files = new Map<string, { environment: string; team: string }>();
  for (const { file } of problems) {
    const role = roleOf(file);
    if (
      role.kind === 'weights' &&
      migration?.teams.has(role.team) &&
      migration.environments.some(it => it.name === role.environment)
    ) {
      files.set(file, role);
    }
  }
  return files;
}

function handTo(entry: Entry, team: string | null | undefined): Entry {
  return team && entry.app ? { ...entry, app: { ...entry.app, team } } : entry;
}
