import {
  FLUX_SOURCES,
  linkerd,
  outdate,
  perCluster,
  unavailable,
  type ClusterFacts,
  type EnvironmentFacts,
} from '@cluster-migration/core';
import type { Readers } from '../readers';

const NOT_READ_YET = 'It has not been read yet.';

/** The facts before anything is read: all unavailable, with the values of an earlier run as their last readings. */
export function initialFacts(
  environment: string,
  readers: Pick<Readers, 'repository' | 'catalog'>,
  earlier?: EnvironmentFacts,
): EnvironmentFacts {
  const nothing = unavailable<never>(NOT_READ_YET);
  const nothingFor = (keys: string[]) =>
    Object.fromEntries(keys.map(key => [key, nothing]));
  const restored = earlier && outdate(earlier, NOT_READ_YET);
  return {
    environment,
    registry: readers.repository && (restored?.registry ?? nothing),
    catalog: readers.catalog && (restored?.catalog ?? nothing),
    clusters:
      restored?.clusters ??
      perCluster((cluster): ClusterFacts => ({
        routes: nothingFor(linkerd.routeKinds.map(({ group }) => group)),
        kustomizations: nothing,
        fluxSources: nothingFor(FLUX_SOURCES.map(({ kind }) => kind)),
        endpoints: cluster === 'old' ? nothing : undefined,
        requests: nothing,
        responses: nothing,
        latency: nothing,
        callers: nothing,
      })),
  };
}
