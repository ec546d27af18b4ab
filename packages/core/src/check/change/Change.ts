import type { RenderedCluster } from '../../render/renderClusters';
import type {
  DirectEntry,
  Repository,
  Source,
  WeightEntry,
} from '../../repository/model';

/** An entry that could be read. */
export type Known = WeightEntry | DirectEntry;

/** One app in one environment, on both sides of a change. A side is absent if the app is not there. */
export interface AppChange {
  name: string;
  environment: string;
  before?: Known;
  after?: Known;
}

export interface Side {
  repository: Repository;
  clusters: RenderedCluster[];
}

/** What the rules on changes are given. */
export interface Change {
  /** As it is published, so with the last valid commit in place of a broken file. */
  base: Side;
  head: Side;
  /** Every app that is readable on both sides, changed or not. */
  apps: AppChange[];
  /** Apps that the change makes readable, when no earlier commit tells their weight. */
  unknownBefore: Known[];
  /** The teams' files that the change edits, adds or deletes. Repairs are left out. */
  teamFiles: { file: string; before?: Source; after?: Source }[];
  /** Files that are broken at the base. */
  broken: ReadonlySet<string>;
}

/** An entry's weight. A direct app counts as 100. */
export function weightOf(entry: Known): number {
  return entry.state === 'direct' ? 100 : entry.weight;
}

/** Such as "at 20" or "direct". */
export function standingOf(entry: Known): string {
  return entry.state === 'direct' ? 'direct' : `at ${entry.weight}`;
}

/** Where to report on an entry's standing. */
export function locationOf(entry: Known) {
  return entry.state === 'direct' ? entry.app.locate('direct') : entry.at;
}

/** What a change does to an app, apart from its settings. */
export type Step =
  | 'registered'
  | 'withdrawn'
  | 'handed-over'
  | 'marked-direct'
  | 'direct-undone'
  | 'shifted';

export function stepOf({ before, after }: AppChange): Step | undefined {
  if (!before) return 'registered';
  if (!after) return 'withdrawn';
  if (before.app.team !== after.app.team) return 'handed-over';
  if (before.state !== after.state) {
    return after.state === 'direct' ? 'marked-direct' : 'direct-undone';
  }
  return weightOf(before) === weightOf(after) ? undefined : 'shifted';
}
