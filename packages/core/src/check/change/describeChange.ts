import { renderClusters } from '../../render/renderClusters';
import { fallBack, isInOverlay, type History } from '../../repository/fallBack';
import { entryKey } from '../../repository/model';
import type { Entry, Repository, Source } from '../../repository/model';
import { appFilePath, MIGRATION_FILE, roleOf } from '../../repository/paths';
import { readRepository } from '../../repository/readRepository';
import { asRegistered } from './asRegistered';
import type { AppChange, Change, Known, Side } from './Change';

/** Pairs the base with the head. `history` starts at the base, and `written` is the head before any fallback. */
export function describeChange(
  base: Repository,
  history: History,
  head: Side,
  written: Repository,
): Change {
  const repository = published(base, history);
  const broken = new Set(base.problems.map(it => it.file));

  const files = new Set([
    ...base.sources.keys(),
    ...head.repository.sources.keys(),
  ]);
  const teamFiles = [...files]
    .filter(file => roleOf(file).kind === 'weights' && !broken.has(file))
    .map(file => ({
      file,
      before: base.sources.get(file),
      after: head.repository.sources.get(file),
    }))
    .filter(({ before, after }) => !isSameFile(before, after));

  const entries = asRegistered(head.repository, written, app =>
    [MIGRATION_FILE, appFilePath(app)].some(
      file => !isSameFile(base.sources.get(file), written.sources.get(file)),
    ),
  );

  return {
    base: { repository, clusters: renderClusters(repository) },
    head,
    ...pairApps(repository, entries),
    teamFiles,
    broken,
  };
}

/** Git may change line ends on checkout, so those are no edit. */
export function isSameFile(a?: Source, b?: Source): boolean {
  const normal = (source?: Source) =>
    typeof source === 'object'
      ? source.message
      : source?.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return normal(a) === normal(b);
}

/** What the clusters run. A repair is judged against that, since the broken base was never published. */
function published(base: Repository, history: History): Repository {
  if (!base.sources.has(MIGRATION_FILE)) return base;

  for (const past of andEarlier(base, history)) {
    if (past.problems.every(isInOverlay)) {
      return fallBack(past, history).repository;
    }
  }
  return base;
}

function* andEarlier(base: Repository, history: History) {
  yield base;
  for (const { sources } of history) yield readRepository(sources);
}

function pairApps(base: Repository, head: Entry[]) {
  const befores = new Map(base.entries.map(it => [entryKey(it), it]));
  const afters = new Map(head.map(it => [entryKey(it), it]));
  const isBaseUnknown = !base.migration && base.sources.has(MIGRATION_FILE);

  const apps: AppChange[] = [];
  const unknownBefore: Known[] = [];
  for (const [key, { name, environment }] of new Map([...afters, ...befores])) {
    const before = befores.get(key);
    const after = afters.get(key);
    if (after?.state === 'unreadable') continue;
    if (before?.state === 'unreadable' || isBaseUnknown) {
      if (after) unknownBefore.push(after);
    } else {
      apps.push({ name, environment, before, after });
    }
  }
  return { apps, unknownBefore };
}
