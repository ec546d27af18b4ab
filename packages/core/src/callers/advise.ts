import type {
  Advice,
  Cluster,
  Stage,
} from '@cluster-migration/backstage-plugin-common';
import { LEGACY_NAMESPACE, serviceAddress, type ObjectRef } from '../names';

/** What advice depends on, about the app that is called. */
export interface CalledApp {
  name: string;
  stage: Stage | null;
  desired: number | null;
  /** Whether Git says so. The shim is then gone or about to go, whatever a cluster can tell. */
  direct: boolean;
  /** Its Service in the new cluster, if known. */
  service: ObjectRef | null;
  /** Whether the old cluster is known to have no pod behind the anchor. */
  oldWorkloadRetired: boolean;
}

/**
 * The address that is safe for a caller in `cluster`. The direct name needs
 * proof; short of it the answer is the legacy name, which works in both clusters.
 */
export function advise(app: CalledApp, cluster: Cluster): Advice {
  const legacy = serviceAddress({
    namespace: LEGACY_NAMESPACE,
    name: app.name,
  });
  const keep = (reason: string): Advice => ({
    action: 'keep-legacy-name',
    address: legacy,
    reason,
  });

  if (cluster === 'old') {
    return app.direct
      ? {
          action: 'restore-shim',
          address: legacy,
          reason: `The shim of ${app.name} is pruned, so nothing leads from the old cluster to it. Have the shim restored, or move this caller.`,
        }
      : keep(
          'The direct name does not resolve in the old cluster. Keep the legacy name until this caller has moved.',
        );
  }

  const retired =
    app.stage === 'moved' && app.desired === 100 && app.oldWorkloadRetired;
  if (app.service && (retired || app.direct)) {
    return {
      action: 'use-direct-name',
      address: serviceAddress(app.service),
      reason: retired
        ? `The old workload of ${app.name} is retired. Switch in the new cluster only: the direct name does not resolve in the old one.`
        : `The shim of ${app.name} is pruned, and the legacy name with it. Switch now, in the new cluster only.`,
    };
  }
  return keep(
    `Until the old workload of ${app.name} is known to be retired, the direct name would escape the weight and any rollback.`,
  );
}
