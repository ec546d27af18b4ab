import { once } from 'node:events';
import { Cleanups } from './Cleanups';
import type { Options } from './readOptions';
import { startDemo } from './startDemo';

/** Runs the demo or the lab until `signal` aborts. The process must end afterwards. */
export async function runDemo(
  options: Options,
  signal: AbortSignal,
): Promise<void> {
  const cleanups = new Cleanups();
  try {
    // A start is not waited for: servers that are still on their way up end with the process.
    const demo = await Promise.race([
      startDemo(options, cleanups, signal),
      once(signal, 'abort').then(() => undefined),
    ]);
    await demo?.present;
    await demo?.backend.stop();
  } finally {
    await cleanups.run();
  }
}
