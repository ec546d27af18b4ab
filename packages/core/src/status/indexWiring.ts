import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { mapFact, notMeasured, valueOf } from '../facts';
import {
  formatRef,
  LEGACY_NAMESPACE,
  localServiceName,
  perCluster,
  proxyName,
} from '../names';
import { wayInName } from '../render/conventions';
import type { AppClusterFacts, AppFacts } from './AppFacts';
import type { AppState } from './AppState';
import type { ClusterEndpoints } from './ClusterEndpoints';
import type { ClusterLayout, Layout } from './indexLayout';
import { remoteBackendOf, routesOf } from './indexRouting';
import { indexWaysIn } from './indexWaysIn';
import { rivalsOf } from './rivalsOf';

export interface ClusterWiring extends Pick<
  AppClusterFacts,
  'anchor' | 'backends' | 'blockers' | 'rivals' | 'wayIn'
> {
  /** What the ingress's metrics may call the way in: its own object, or the Service. */
  targets: string[];
}

/** What Kubernetes' objects tell of an app. No metric bears on it, so it outlasts a sweep. */
export interface Wiring extends Pick<AppFacts, 'ingresses'> {
  clusters: Record<Cluster, ClusterWiring>;
}

const inLegacy = (name: string) => ({ namespace: LEGACY_NAMESPACE, name });

function indexCluster(endpoints: ClusterEndpoints, layout: ClusterLayout) {
  const { objects } = layout;
  const { cluster } = objects;
  const wayInOf = indexWaysIn(endpoints, layout);

  return (app: AppState): ClusterWiring => {
    const { name } = app;
    const { routing, workload } = app.clusters[cluster];
    const wayIn = wayInOf(app);
    const { blockers, rivals } = rivalsOf(name, routesOf(routing), objects);
    const remote = remoteBackendOf(routing);
    const across = remote
      ? objects.remote(remote)
      : endpoints.backend(inLegacy(proxyName(name, cluster)));
    const local = workload
      ? endpoints.backend(workload)
      : notMeasured<never>(
          "Neither a route nor the registry names the app's Service.",
        );
    const targets = [
      inLegacy(wayInName(name)),
      ...(valueOf(wayIn)?.objects ?? []),
      cluster === 'old' ? inLegacy(localServiceName(name)) : workload,
    ].flatMap(ref => (ref ? `${ref.namespace}-${ref.name}` : []));

    return {
      anchor: mapFact(objects.services, all =>
        all.get(formatRef(inLegacy(name))),
      ),
      backends: perCluster(side => (side === cluster ? local : across)),
      blockers,
      rivals,
      wayIn,
      targets: [...new Set(targets)],
    };
  };
}

export function indexWiring(
  endpoints: Record<Cluster, ClusterEndpoints>,
  { clusters }: Layout,
): (app: AppState) => Wiring {
  const indexes = perCluster(it => indexCluster(endpoints[it], clusters[it]));
  return app => ({
    clusters: perCluster(cluster => indexes[cluster](app)),
    ingresses: clusters.old.ingresses.toAnchor(app),
  });
}
