import type { EnvironmentFacts } from '../facts';
import { CLUSTERS } from '../names';
import { indexApps } from './indexApps';
import { lagOf } from './lagOf';
import type { Rules } from './Rules';

/** The commits that have to be read to explain a lag: those that Flux has fetched or applied for a lagging app. */
export function commitsInQuestion(
  facts: EnvironmentFacts,
  rules: Rules,
  now: number,
): string[] {
  const commits = indexApps(facts, rules, now).flatMap(app =>
    CLUSTERS.filter(cluster => lagOf(app, cluster)).flatMap(cluster => {
      const { status, source } = app.clusters[cluster].delivery;
      return [status.commit ?? [], source?.commit ?? []].flat();
    }),
  );
  return [...new Set(commits)];
}
