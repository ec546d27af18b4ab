import { setTimeout as sleep } from 'node:timers/promises';
import { costInTurns } from './costInTurns.mjs';
import { cpuOf } from './cpuOf.mjs';
import { sumBaseline } from './prepareWays.mjs';
import { refreshesIn } from './refreshesIn.mjs';

/** The default intervals, in seconds. */
export const INTERVALS = { metrics: 30, idle: 900, resolution: 120 };

const TURNS = 8;

/** Settings that repeat everything `haste` times as often. The window, and so each query's cost, stays. */
export function hurried(haste) {
  const every = seconds => `${Math.ceil(seconds / haste)}s`;
  return {
    refresh: {
      ...{ metrics: every(INTERVALS.metrics), idle: every(INTERVALS.idle) },
      ...{ repository: every(15), catalog: every(60) },
    },
    // Reading the past happens once, and is no part of steady running.
    retirement: { resolution: every(INTERVALS.resolution), backfill: '20m' },
  };
}

/** Whole cycles from one sweep to the next, for two minutes at least. */
function steadyMs(haste) {
  const cycleMs = (INTERVALS.idle * 1000) / haste;
  return Math.ceil(120_000 / cycleMs) * cycleMs;
}

/**
 * Watches the backend for `steadyMs`, with nobody viewing. The baseline is asked and the series are
 * loaded in the pauses between its queries, and all else that Prometheus does counts for the backend. Times are in milliseconds.
 */
export async function measureSteady({ estate, backend }, { baseline }, haste) {
  const { tap, prometheus, loaders } = estate;
  const loading = {
    rounds: 1,
    jobs: Array.from(
      { length: TURNS },
      (_, turn) => loaders[turn % loaders.length],
    ),
  };
  const cpu = () => [prometheus, backend].map(it => cpuOf(it.server.pid));
  const first = tap.requests.length;
  const everyMs = (INTERVALS.metrics * 1000) / haste;
  const mark = async at => {
    await sleep(Math.max(at - Date.now(), 0));
    return { at, cpu: cpu() };
  };
  const refreshes = () => refreshesIn(tap.requests.slice(first));
  while (refreshes().length === 0) {
    await sleep(100);
  }

  // From just before a refresh. Wherever it begins, a cycle holds the same work.
  const from = await mark(refreshes()[0].start + 0.95 * everyMs);
  await backend.activity();
  const polled = await costInTurns(
    estate,
    { loading, ...baseline },
    {
      turns: TURNS,
      overMs: 0.95 * steadyMs(haste),
    },
  );
  const until = await mark(from.at + steadyMs(haste));
  await sleep(everyMs);
  const { requests, ...pauses } = await backend.activity();
  const measured = refreshes().filter(
    ({ start }) => start >= from.at && start < until.at,
  );
  // One that was missed saves nothing, since polling each app would have missed it too.
  const count = measured.length;

  const [prometheusMs, backendMs] = until.cpu.map(
    (ms, index) => (ms - from.cpu[index]) / count,
  );
  return {
    refreshes: measured,
    firstAt: refreshesIn(tap.requests)[0].start,
    prometheusMs: prometheusMs - polled.total / count,
    baseline: sumBaseline(polled.perRound),
    backendMs,
    ...pauses,
    haste,
    seconds: (until.at - from.at) / 1000,
    requests: requests.filter(({ at }) => at >= from.at && at < until.at),
    memory: await backend.memory(),
  };
}
