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
 * Which side of an app's split a backend stands for, in one cluster. Some stand
 * for neither: a third Service, or the new cluster's anchor, which has no pods.
 *
 * @param workload - The app's Service in the new cluster, where a route or the registry names it.
 */
export function sideOf(
  backend: ObjectRef | null,
  {
    app,
    cluster,
    workload,
  }: { app: string; cluster: Cluster; workload: ObjectRef | null },
): Cluster | undefined {
  if (!backend) {
    return undefined;
  }
  const legacyName =
    backend.namespace === LEGACY_NAMESPACE ? backend.name : undefined;
  if (legacyName === proxyName(app, cluster)) {
    return otherCluster(cluster);
  }
  if (backend.name === splitServiceName(app)) {
    return cluster;
  }
  if (cluster === 'old') {
    return legacyName === app || legacyName === localServiceName(app)
      ? 'old'
      : undefined;
  }
  const isWorkload = workload
    ? backend.namespace === workload.namespace && backend.name === workload.name
    : legacyName === undefined;
  return isWorkload ? 'new' : undefined;
}
