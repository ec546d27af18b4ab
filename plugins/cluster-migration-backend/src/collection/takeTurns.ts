import { Collector } from '@cluster-migration/collector';
import { once } from 'node:events';
import { Lease } from '../database/Lease';
import type { Term } from '../Feature';
import type { CollectionContext } from './CollectionContext';
import { COLLECTOR_LEASE } from './collectorLease';
import { Recorder } from './Recorder';

/** Sets the pace of collection. `turn` reads every source, stores what follows, and runs every job once. */
export type Pace = (turn: () => Promise<void>) => void;

/** Collects only when it is told to, until `stop` aborts. That is for a simulation whose clock jumps. */
export async function takeTurns(
  context: CollectionContext,
  stop: AbortSignal,
  pace: Pace,
): Promise<void> {
  const { settings, store, readers, features } = context;
  const lease = await Lease.acquire(store, COLLECTOR_LEASE, stop);
  if (!lease) {
    return;
  }
  const collector = new Collector({ settings, readers });
  const recorders = await Recorder.forEachEnvironment(context);
  const term: Term = { lease, signal: stop, recordSoon() {} };

  pace(async () => {
    await collector.readOnce();
    for (const recorder of recorders) {
      const facts = collector.facts(recorder.environment.name);
      await lease.longWrite(it => recorder.record(it, facts, Date.now()));
    }
    for (const job of features.flatMap(({ jobs = [] }) => jobs)) {
      await job.run(term);
    }
  });
  if (!stop.aborted) {
    await once(stop, 'abort');
  }
  await lease.release();
}
