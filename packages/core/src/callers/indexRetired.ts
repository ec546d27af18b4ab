import { valueOf, type Endpoints, type EnvironmentFacts } from '../facts';
import { memoize } from '../memoize';

const groupByService = memoize((slices: Endpoints[]) =>
  Map.groupBy(slices, ({ service }) => service),
);

/**
 * Tells whether an app's old workload is retired: its anchor's EndpointSlices
 * are there and list no pod. Slices that are absent or unreadable prove nothing.
 */
export function indexRetired({
  clusters,
}: EnvironmentFacts): (app: string) => boolean {
  const slices = groupByService(valueOf(clusters.old.endpoints) ?? []);
  return app => slices.get(app)?.every(({ count }) => count === 0) ?? false;
}
