import { setImmediate as nextTurn } from 'node:timers/promises';
// eslint-disable-next-line @backstage/no-forbidden-package-imports, @backstage/no-mixed-plugin-imports -- the demo is a host, and this seam is not public
import type { Simulation } from '@cluster-migration/backstage-plugin-backend/src/internal';
import { replayPast, type World } from '@cluster-migration/simulator';
import type { Venue } from './Venue';

/** Gives the plugin the world's past to collect. `replayed` settles when the present can begin. */
export function createSimulation(
  world: World,
  venue: Venue,
  signal: AbortSignal,
): { simulation: Simulation; replayed: Promise<void> } {
  const { promise: replayed, resolve, reject } = Promise.withResolvers<void>();
  // It can fail before the backend has started, and so before anyone waits for it.
  replayed.catch(() => {});
  signal.addEventListener('abort', () => resolve());

  async function* moments() {
    try {
      for await (const moment of replayPast(world, Date.now)) {
        // Nothing else in a replay waits for I/O, so a Ctrl-C would go unheard until its end.
        await nextTurn();
        if (signal.aborted) {
          return;
        }
        yield moment;
      }
      await venue.moveIn?.();
      resolve();
    } catch (error) {
      reject(error);
    } finally {
      reject(
        new Error('The plugin stopped collecting before the end of the past'),
      );
    }
  }

  const repository = {
    async read() {
      const { head } = world;
      if (!head) {
        throw new Error('The repository has no commit yet');
      }
      return { commit: { sha: head.sha, time: head.time }, files: head.files };
    },
  };

  return {
    replayed,
    simulation: {
      cluster: venue.readers,
      past: {
        readers: {
          repository,
          cluster: (environment, side) => world.readers(environment, side),
        },
        moments: moments(),
      },
    },
  };
}
