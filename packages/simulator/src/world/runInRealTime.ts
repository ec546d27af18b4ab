import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../durations';
import type { World } from './World';

const TICK = SECOND;

/** Keeps the world at the present until `isOver` says so. Resolves once its last writes are done. */
export async function runInRealTime(
  world: World,
  isOver: () => boolean,
): Promise<void> {
  while (!isOver()) {
    await world.advanceTo(Date.now());
    await sleep(TICK);
  }
}
