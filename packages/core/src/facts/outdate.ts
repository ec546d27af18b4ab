import { perCluster } from '../names';
import type { ClusterFacts, EnvironmentFacts } from './EnvironmentFacts';
import { unavailable, type Fact } from './Fact';

/** Marks every fact as no longer current. Their values remain, with their age. */
export function outdate(
  facts: EnvironmentFacts,
  reason: string,
): EnvironmentFacts {
  const one = <T>(fact: Fact<T>) => unavailable(reason, fact);
  const each = <T>(record: Record<string, Fact<T>>) =>
    Object.fromEntries(
      Object.entries(record).map(([key, fact]) => [key, one(fact)]),
    );

  return {
    environment: facts.environment,
    registry: facts.registry && one(facts.registry),
    catalog: facts.catalog && one(facts.catalog),
    clusters: perCluster((name): ClusterFacts => {
      const cluster = facts.clusters[name];
      return {
        routes: each(cluster.routes),
        kustomizations: one(cluster.kustomizations),
        fluxSources: each(cluster.fluxSources),
        endpoints: cluster.endpoints && one(cluster.endpoints),
        requests: one(cluster.requests),
        responses: one(cluster.responses),
        latency: one(cluster.latency),
        callers: one(cluster.callers),
      };
    }),
  };
}
