import { setTimeout as sleep } from 'node:timers/promises';
import { cpuOf } from './cpuOf.mjs';
import { untilIdle } from './until.mjs';

const STILL = { ms: 150, cpuMs: 10, pollMs: 0 };

/** Resolves once Prometheus has no query of the backend's, and has finished collecting garbage. */
const untilStill = ({ tap, prometheus }) => untilIdle(tap, [prometheus], STILL);

/** Prometheus's processor time for these jobs alone. The backend's queries wait meanwhile. */
async function costOf(estate, jobs) {
  const { pid } = estate.prometheus.server;
  const done = Promise.withResolvers();
  await untilStill(estate);
  estate.tap.guard(() => done.promise);
  const before = cpuOf(pid);
  for (const job of jobs) {
    await job();
  }
  await untilStill(estate);
  const cost = cpuOf(pid) - before;
  estate.tap.guard();
  done.resolve(true);
  return cost;
}

/**
 * Has the ways of asking take turns, so that a drift in the machine's speed falls on all alike.
 * Gives the milliseconds of Prometheus's processor time `perRound` of each, and their `total`.
 *
 * @param overMs - The turns are spread over this long.
 */
export async function costInTurns(estate, ways, { turns, overMs = 0 }) {
  const names = Object.keys(ways);
  const [start, count] = [Date.now(), turns * names.length];
  const perRound = Object.fromEntries(names.map(name => [name, 0]));
  let total = 0;
  for (let nth = 0; nth < count; nth++) {
    const name = names[nth % names.length];
    const turn = Math.floor(nth / names.length);
    const { jobs, rounds } = ways[name];
    const cut = at => Math.round((jobs.length * at) / turns);
    await sleep(Math.max(start + (overMs * nth) / count - Date.now(), 0));
    const cost = await costOf(estate, jobs.slice(cut(turn), cut(turn + 1)));
    perRound[name] += cost / rounds;
    total += cost;
  }
  return { perRound, total };
}
