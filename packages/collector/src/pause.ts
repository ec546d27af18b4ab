import { setTimeout } from 'node:timers/promises';

/** Waits, but no longer than until `signal` aborts. */
export async function pause(
  milliseconds: number,
  signal: AbortSignal,
): Promise<void> {
  await setTimeout(milliseconds, undefined, { signal }).catch(() => {});
}
