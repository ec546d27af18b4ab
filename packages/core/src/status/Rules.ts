import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type { ObjectRef } from '../names';

/** The part of the configuration that the rules depend on. Times are in seconds. */
export interface Rules {
  window: number;
  /** How long applied may lag behind desired before that counts as diverged. */
  grace: number;
  /** The fewest requests in a window that can confirm a split. */
  minRequests: number;
  /** `flux` is the Kustomization of routes that have no Flux labels. */
  environment: Record<Cluster, { flux?: ObjectRef }>;
}
