import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  advanceLedger,
  emptyLedger,
  floorTo,
  joinSteps,
  planSteps,
  type CronJob,
  type LedgerCall,
  type LedgerChunk,
  type LedgerState,
  type Period,
  type Readings,
  type SteppedPeriod,
  type Time,
} from '@cluster-migration/core';
import { inSlices } from '../inSlices';
import type { LedgerReader } from './LedgerReader';

/** In steps of the resolution: 12 hours, by default. */
const MAX_CHUNK = 360;

/** A chunk that fails is tried again at a quarter of its length, since it may have been too much. */
const MIN_CHUNK = 6;

export interface LedgerSource {
  cluster: Cluster;
  reader: LedgerReader;
  /** In seconds: the shortest gap that shows, and how far back a new ledger looks. */
  settings: { resolution: number; backfill: number };
  /** As listed at `now`. Absent if they cannot be read. */
  cronJobs?: readonly CronJob[];
  now: Time;
}

export interface LedgerProgress {
  state: LedgerState;
  calls: LedgerCall[];
  observed: Period[];
}

/** Up to when a ledger can be read. The newest samples may still be on their way to the store. */
export function presentAt(now: Time, resolutionMs: number): Time {
  return floorTo(now - resolutionMs / 2, resolutionMs);
}

/**
 * Reads a cluster from where its ledger has got to, or from the start of the backfill, up to the
 * present. Yields after each chunk, for the caller to store it or to stop.
 */
export async function* readChunks(
  stored: LedgerState | undefined,
  source: LedgerSource,
): AsyncGenerator<LedgerProgress> {
  const { cluster, reader, settings, cronJobs, now } = source;
  const resolutionMs = settings.resolution * 1000;
  const present = presentAt(now, resolutionMs);
  let state = stored ?? emptyLedger(now - settings.backfill * 1000);
  let length = MAX_CHUNK;

  for (;;) {
    const start = floorTo(state.ledger.readUntil, resolutionMs);
    const end = Math.min(start + length * resolutionMs, present);
    if (end <= start) {
      return;
    }

    let observed: Period[];
    let readings: LedgerChunk['readings'];
    try {
      const steps = { start, end, stepMs: resolutionMs };
      observed = joinSteps(await reader.observed(steps), resolutionMs);
      const isNew = !state.ledger.history;
      readings = [];
      for (const each of observed.flatMap((period, index) =>
        planSteps(period, resolutionMs, isNew && index === 0),
      )) {
        readings.push(await readMeasures(source, each));
      }
    } catch (error) {
      length = Math.ceil((end - start) / resolutionMs / 4);
      if (length < MIN_CHUNK) {
        throw error;
      }
      continue;
    }

    // What is missing just before the present may only be late, so it is asked for again next time.
    const until = end === present ? observed.at(-1)?.end : end;
    if (until === undefined) {
      return;
    }
    const chunk = { cluster, resolutionMs, until, readings, cronJobs };
    const advanced = await inSlices(advanceLedger(state, chunk));
    state = advanced.state;
    yield { ...advanced, observed };
    if (end === present) {
      return;
    }
  }
}

/** One query at a time, so that a backfill leaves room for live collection. */
async function readMeasures(
  { reader, cluster }: LedgerSource,
  steps: SteppedPeriod,
): Promise<Readings> {
  const isOld = cluster === 'old';
  return {
    steps,
    series: {
      started: await reader.series('started', steps),
      requests: await reader.series('requests', steps),
      gatewayErrors: await reader.series('gatewayErrors', steps),
      arrivals: isOld ? await reader.series('arrivals', steps) : [],
      connections: isOld ? await reader.series('connections', steps) : [],
    },
  };
}
