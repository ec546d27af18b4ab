import { differOnlyInAge, type EnvironmentFacts } from '../facts';
import { perCluster } from '../names';
import { isTraceable } from './findTouched';

/** The facts with the routes of others. */
export function withRoutesOf(
  facts: EnvironmentFacts,
  { clusters }: EnvironmentFacts,
): EnvironmentFacts {
  return {
    ...facts,
    clusters: perCluster(cluster => ({
      ...facts.clusters[cluster],
      routes: clusters[cluster].routes,
    })),
  };
}

/** The same, if routes have changed, and in a way that touches only their own apps. */
export function withLaterRoutes(
  facts: EnvironmentFacts,
  later: EnvironmentFacts,
): EnvironmentFacts | undefined {
  const rerouted = withRoutesOf(facts, later);
  return !differOnlyInAge(facts, rerouted) && isTraceable(facts, rerouted)
    ? rerouted
    : undefined;
}
