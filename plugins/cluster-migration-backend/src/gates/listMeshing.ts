import { listUnlessWatched, type Settings } from '@cluster-migration/collector';
import {
  endpointSlices,
  joinFacts,
  meshOf,
  POD_METADATA,
  readMeshing,
} from '@cluster-migration/core';
import { longestGapMs } from '../collection/collectorLease';
import type { FeatureContext, Job } from '../Feature';

/** Pods are too many and too restless to watch, so they are listed, and less often than metrics are read. */
const pauseMs = ({ refresh }: Settings) => 2 * refresh.metrics * 1000;

/** A listing that is older decides nothing. */
export function longestListingAgeMs(settings: Settings): number {
  return 2 * pauseMs(settings) + longestGapMs(settings);
}

/** One job for each environment that gates on it: learns which of the new cluster's Services have meshed pods. */
export function listMeshing({ settings, readers }: FeatureContext): Job[] {
  return settings.environments
    .filter(
      ({ gates }) => gates.enabled && !gates.skip.includes('workload-meshed'),
    )
    .map(({ name, new: inNew }) => ({
      everyMs: pauseMs(settings),
      async run({ lease, signal }) {
        const { kubernetes } = readers.cluster(name, 'new');
        const slices = await listUnlessWatched(
          kubernetes,
          endpointSlices('new'),
          Date.now() - pauseMs(settings) / 2,
        );
        const pods = await kubernetes.list(POD_METADATA);
        if (!signal.aborted) {
          await lease.transaction(({ gateEvidence }) =>
            gateEvidence.writeMeshing(
              name,
              joinFacts(slices, pods, (...lists) =>
                readMeshing(...lists, meshOf(inNew)),
              ),
            ),
          );
        }
      },
    }));
}
