import { setTimeout as sleep } from 'node:timers/promises';
import { cpuOf } from './cpuOf.mjs';

const POLL_MS = 200;
const LONGEST_MS = 600_000;

export async function until(find, pollMs = POLL_MS) {
  for (const end = Date.now() + LONGEST_MS; Date.now() < end;) {
    const found = await find();
    if (found) {
      return found;
    }
    await sleep(pollMs);
  }
  throw new Error(`The benchmark waited in vain for ${find}`);
}

/** Resolves once the tap has no query under way, and these processes used at most `cpuMs` in `ms`. */
export async function untilIdle(tap, processes, { ms, cpuMs, pollMs }) {
  const used = () =>
    processes.reduce((sum, it) => sum + cpuOf(it.server.pid), 0);
  await until(async () => {
    const before = used();
    await sleep(ms);
    return used() - before <= cpuMs && tap.requests.every(it => it.end);
  }, pollMs);
}
