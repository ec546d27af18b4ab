import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Calls `attempt` until it stops throwing, and gives its result.
 * When time is up, it rejects with the last error.
 *
 * @example
 * await eventually(async () => expect(await readWeight()).toBe(50));
 */
export async function eventually<T>(
  attempt: () => T | Promise<T>,
  { timeoutMs = 90_000, intervalMs = 200 } = {},
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
    await sleep(intervalMs);
  }
}
