import type { Time } from '../../facts';
import { mapInSteps, type Steps } from '../../Steps';
import type { CronJob } from '../inventory/Inventory';
import { DAY } from '../time';
import { keyOf, type LedgerCall, type LedgerState } from './Ledger';
import type { Readings } from './measures';
import { BLOCK } from './planSteps';
import { observedAgo } from './recordGaps';
import { recordRuns } from './recordRuns';
import { recordStep, type StepContext } from './recordStep';
import { splitIntoSteps, type Step } from './splitIntoSteps';

/** Longer than a yearly CronJob sleeps. */
const WORKLOAD_MEMORY = 400 * DAY;

/** All that was read of one cluster from where its ledger had got to. */
export interface LedgerChunk extends StepContext {
  until: Time;
  /** In order. What they leave out was not observed. */
  readings: Readings[];
  /** Absent if they cannot be read. */
  cronJobs?: readonly CronJob[];
}

/** The ledger after a chunk, and the calls in it. Store both or neither. */
export function* advanceLedger(
  before: LedgerState,
  chunk: LedgerChunk,
): Steps<{ state: LedgerState; calls: LedgerCall[] }> {
  const state = copyOf(before);
  yield;
  const steps: Step[] = [];
  for (const readings of chunk.readings) {
    steps.push(...(yield* splitIntoSteps(readings)));
  }

  const calls = new Map<string, LedgerCall>();
  for (const step of steps) {
    const seen = yield* recordStep(state, step, chunk);
    yield* mapInSteps(seen, ({ app, caller }) => {
      const key = `${app}/${keyOf(caller)}`;
      const firstSeen = calls.get(key)?.firstSeen ?? step.end;
      calls.set(key, { app, caller, firstSeen, lastSeen: step.end });
    });
  }
  recordRuns(
    state,
    steps.flatMap(step => step.sidecars.map(({ sidecar }) => sidecar)),
    chunk.cronJobs,
  );
  state.ledger.readUntil = chunk.until;
  yield;
  forget(state, BLOCK * chunk.resolutionMs);
  return { state, calls: [...calls.values()] };
}

/** The workloads and sidecars are most of it, and each is replaced and never changed. */
function copyOf({
  ledger: { workloads, ...ledger },
  memory: { sidecars, ...memory },
}: LedgerState): LedgerState {
  return {
    ledger: { workloads: { ...workloads }, ...structuredClone(ledger) },
    memory: { sidecars: { ...sidecars }, ...structuredClone(memory) },
  };
}

/** Should a forgotten sidecar come back, its counters pass for new requests, which errs on the safe side. */
function forget({ ledger, memory }: LedgerState, blockMs: number) {
  const idleSince = observedAgo(ledger, blockMs);
  const countingSince = observedAgo(ledger, Math.max(DAY, blockMs));
  for (const [id, { seenAt, counters }] of Object.entries(memory.sidecars)) {
    const hasCounted = Object.keys(counters).length > 0;
    if (seenAt < (hasCounted ? countingSince : idleSince)) {
      delete memory.sidecars[id];
    }
  }
  for (const [key, { scrapedAt }] of Object.entries(ledger.workloads)) {
    if (scrapedAt < ledger.readUntil - WORKLOAD_MEMORY) {
      delete ledger.workloads[key];
    }
  }
}
