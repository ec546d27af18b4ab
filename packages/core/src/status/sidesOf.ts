import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  LEGACY_NAMESPACE,
  localServiceName,
  otherCluster,
  proxyName,
  splitServiceName,
  type ObjectRef,
} from '../names';

/**
 * Tells which side of an app's split a backend stands for, in one cluster. Some stand
 * for neither: a third Service, or the new cluster's anchor, which has no pods.
 *
 * @param workload - The app's Service in the new cluster, where a route or the registry names it.
 */
export function sidesOf(
  app: string,
  cluster: Cluster,
  workload: ObjectRef | null,
): (backend: ObjectRef | null) => Cluster | undefined {
  const proxy = proxyName(app, cluster);
  const split = splitServiceName(app);
  const local = localServiceName(app);

  return backend => {
    if (!backend) {
      return undefined;
    }
    const legacyName =
      backend.namespace === LEGACY_NAMESPACE ? backend.name : undefined;
    if (legacyName === proxy) {
      return otherCluster(cluster);
    }
    if (backend.name === split) {
      return cluster;
    }
    if (cluster === 'old') {
      return legacyName === app || legacyName === local ? 'old' : undefined;
    }
    const isWorkload = workload
      ? backend.namespace === workload.namespace &&
        backend.name === workload.name
      : legacyName === undefined;
    return isWorkload ? 'new' : undefined;
  };
}
