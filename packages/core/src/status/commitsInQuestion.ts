import {
  differOnlyInAge,
  notMeasured,
  QUERY_NAMES,
  type EnvironmentFacts,
} from '../facts';
import { CLUSTERS, perCluster } from '../names';
import { mapInSteps, type Steps } from '../Steps';
import { appNames, indexApps } from './indexApps';
import { isLagging } from './lagOf';
import type { Rules } from './Rules';

export interface CommitsInQuestion {
  commits: string[];
  /** All that they were worked out from. */
  facts: EnvironmentFacts;
}

const BLANKS = Object.fromEntries(
  [...QUERY_NAMES, 'endpoints'].map(name => [
    name,
    notMeasured('A lag does not depend on it.'),
  ]),
);

/**
 * The commits that have to be read to explain a lag: those that Flux has fetched or applied for a lagging app, in either cluster.
 *
 * @param earlier - Under the same rules. It is the answer again while only traffic and pods have changed.
 */
export function* commitsInQuestion(
  { commits: _, ...all }: EnvironmentFacts,
  rules: Rules,
  now: number,
  earlier?: CommitsInQuestion,
): Steps<CommitsInQuestion> {
  const clusters = perCluster(it => ({ ...all.clusters[it], ...BLANKS }));
  const facts = { ...all, clusters };
  if (earlier && differOnlyInAge(earlier.facts, facts)) {
    return { facts, commits: earlier.commits };
  }

  const stateOf = indexApps(facts, { rules, now });
  const lagging = yield* mapInSteps(appNames(facts), name =>
    [stateOf(name)].filter(isLagging),
  );
  const commits = lagging
    .flat()
    .flatMap(app => CLUSTERS.map(cluster => app.clusters[cluster].delivery))
    .flatMap(({ status, source }) =>
      [status.commit ?? [], source?.commit ?? []].flat(),
    );
  return { facts, commits: [...new Set(commits)] };
}
