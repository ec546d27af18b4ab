import { notMeasured, type EnvironmentFacts } from '../facts';
import { CLUSTERS, perCluster } from '../names';
import { mapInSteps, type Steps } from '../Steps';
import { appNames, indexApps } from './indexApps';
import { isLagging } from './lagOf';
import type { Rules } from './Rules';

/** The commits that have to be read to explain a lag: those that Flux has fetched or applied for a lagging app, in either cluster. */
export function* commitsInQuestion(
  facts: EnvironmentFacts,
  rules: Rules,
  now: number,
): Steps<string[]> {
  // Adding up the traffic would be most of the work.
  const clusters = perCluster(cluster => ({
    ...facts.clusters[cluster],
    requests: notMeasured<never>('A lag does not depend on it.'),
  }));
  const stateOf = indexApps({ ...facts, clusters }, { rules, now });
  const lagging = yield* mapInSteps(appNames(facts), name =>
    [stateOf(name)].filter(isLagging),
  );
  const commits = lagging
    .flat()
    .flatMap(app => CLUSTERS.map(cluster => app.clusters[cluster].delivery))
    .flatMap(({ status, source }) =>
      [status.commit ?? [], source?.commit ?? []].flat(),
    );
  return [...new Set(commits)];
}
