import { type EnvironmentFacts, type SeenCall } from '../facts';
import { CLUSTERS } from '../names';

/** The calls that the current readings show. */
export function callsIn({ clusters }: EnvironmentFacts): SeenCall[] {
  return CLUSTERS.flatMap(cluster => {
    const { callers } = clusters[cluster];
    return callers.state === 'known'
      ? callers.value.rows.map(({ anchor, caller }) => ({
          app: anchor,
          cluster,
          caller,
          lastSeen: callers.asOf,
        }))
      : [];
  });
}
