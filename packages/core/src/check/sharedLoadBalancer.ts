import { CLUSTERS } from '../names';
import type { Repository } from '../repository/model';
import { asWarning, type Diagnostic } from './Diagnostic';

/**
 * Two clusters that are dialled alike are most likely a copied block, which sends one
 * cluster's requests to another. It only warns, as each network may resolve a name its own way.
 */
export function sharedLoadBalancer({
  migration,
  locate,
}: Repository): Diagnostic[] {
  const seen = new Map<string, string>();

  return (migration?.environments ?? []).flatMap((environment, index) =>
    CLUSTERS.flatMap(cluster => {
      const { address, port, domain } = environment[cluster];
      const label = `${environment.name}/${cluster}`;
      const key = `${address} ${port} ${domain}`;
      const first = seen.get(key);
      if (first === undefined) {
        seen.set(key, label);
        return [];
      }
      return asWarning({
        code: 'shared-load-balancer',
        ...locate('environments', index, cluster, 'address'),
        message: `${label} has the same address, port and domain as ${first}, so requests meant for one may be served by the other.`,
        remedy: "Give each cluster its own load balancer's address.",
      });
    }),
  );
}
