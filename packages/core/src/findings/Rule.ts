import type {
  Cluster,
  Finding,
} from '@cluster-migration/backstage-plugin-common';
import { CLUSTERS } from '../names';
import type { AppClusterFacts, AppFacts } from '../status/AppFacts';

/** Finds one kind of thing that can be wrong with an app. What is unknown is no finding. */
export type Rule = (app: AppFacts) => Finding[];

/** Makes a rule from a check of one cluster. `where` names it for a message, as in "prod/new". */
export function inEachCluster(
  check: (
    facts: AppClusterFacts,
    context: { app: AppFacts; cluster: Cluster; where: string },
  ) => Omit<Finding, 'cluster'> | undefined,
): Rule {
  return app =>
    CLUSTERS.flatMap(cluster => {
      const finding = check(app.clusters[cluster], {
        app,
        cluster,
        where: `${app.environment}/${cluster}`,
      });
      return finding ? [{ ...finding, cluster }] : [];
    });
}
