import {
  INVENTORY_KINDS,
  readInventory,
  trimListed,
  type Inventory,
  type Time,
} from '@cluster-migration/core';
import { inSlices } from '../inSlices';
import type { ClusterReader } from '../readers';

/** Lists a cluster's CronJobs, workloads, anchors and Kustomizations. Failures arrive as facts. */
export async function listInventory(
  reader: ClusterReader,
  previous: Inventory | undefined,
  now: Time,
): Promise<Inventory> {
  const list = (kind: keyof typeof INVENTORY_KINDS) =>
    reader.list(INVENTORY_KINDS[kind], trimListed);
  const listings = {
    CronJob: await list('CronJob'),
    Deployment: await list('Deployment'),
    StatefulSet: await list('StatefulSet'),
    DaemonSet: await list('DaemonSet'),
    Service: await list('Service'),
    Kustomization: await list('Kustomization'),
  };
  return inSlices(readInventory(listings, previous, now));
}
