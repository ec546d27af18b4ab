import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  CLUSTERS,
  type EnvironmentFacts,
  type SeenCall,
  type Time,
} from '@cluster-migration/core';
import type { LongWrite } from '../database/LongWrite';
import { inBatches, inOrderOf } from '../database/rows';
import type { Snapshot } from '../database/SnapshotStore';
import type { Store } from '../database/Store';

/** The clusters in which a query has been asked again since a snapshot. */
export function renewedIn(
  { clusters }: EnvironmentFacts,
  earlier: Snapshot | undefined,
  query: 'requests' | 'callers',
): Cluster[] {
  return CLUSTERS.filter(
    it => clusters[it][query] !== earlier?.facts.clusters[it][query],
  );
}

function newCallers(facts: EnvironmentFacts, earlier: Snapshot | undefined) {
  return renewedIn(facts, earlier, 'callers').flatMap(cluster => {
    const { callers } = facts.clusters[cluster];
    return callers.state === 'known' ? [{ cluster, callers }] : [];
  });
}

/** Stores the callers that have been read since a snapshot. Resolves to all calls that count as recent. */
export async function recordCalls(
  write: LongWrite,
  facts: EnvironmentFacts,
  earlier: Snapshot | undefined,
  { now, memoryMs }: { now: Time; memoryMs: number },
): Promise<SeenCall[]> {
  if (earlier && renewedIn(facts, earlier, 'callers').length === 0) {
    return earlier.calls;
  }
  const { environment } = facts;
  for (const { cluster, callers } of newCallers(facts, earlier)) {
    const { value, asOf } = callers;
    await inBatches(
      inOrderOf(value.rows, it => it.anchor),
      rows =>
        write.step(({ ledger }) =>
          ledger.sight(environment, cluster, { value: rows, asOf }),
        ),
    );
  }
  return write.step(({ ledger }) =>
    ledger.currentCalls(environment, now, memoryMs),
  );
}

/** Stores that somebody was looking. It belongs with the snapshot that shows those callers. */
export async function recordObserved(
  { ledger }: Store,
  facts: EnvironmentFacts,
  earlier: Snapshot | undefined,
): Promise<void> {
  for (const { cluster, callers } of newCallers(facts, earlier)) {
    await ledger.observe(facts.environment, cluster, callers);
  }
}
