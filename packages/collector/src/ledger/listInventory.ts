import {
  INVENTORY_KINDS,
  readInventory,
  trimListed,
  type Inventory,
  type Time,
} from '@cluster-migration/core';
import { inSlices } from '../inSlices';
import { listUnlessWatched } from '../kubernetes/listUnlessWatched';
import type { ClusterReader } from '../readers';

/** A sound watch reports more often than this. */
const LONGEST_SILENCE_MS = 30_000;

/** Lists a cluster's CronJobs, workloads, anchors and Kustomizations. Failures arrive as facts. */
export async function listInventory(
  reader: ClusterReader,
  previous: Inventory | undefined,
  now: Time,
): Promise<Inventory> {
  const list = (kind: keyof typeof INVENTORY_KINDS) =>
    listUnlessWatched(
      reader,
      INVENTORY_KINDS[kind],
      now - LONGEST_SILENCE_MS,
      trimListed,
    );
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
