import type { QueryWindow } from '@cluster-migration/core';
import { pause } from '../pause';
import type { Feed } from './Feed';

/** A source that has failed is tried again no later than this, however seldom it is polled. */
const RETRY_SECONDS = 15;

interface Poll {
  everySeconds: number;
  currentWindow(): QueryWindow;
  /** Resolves to whether the source answered. */
  read(window: QueryWindow): Promise<boolean>;
}

/** A feed that asks again and again, never twice at once. */
export function pollingFeed({ everySeconds, currentWindow, read }: Poll): Feed {
  return {
    async readOnce(window) {
      await read(window);
    },
    async follow(changed, signal) {
      while (!signal.aborted) {
        const answered = await read(currentWindow());
        if (!signal.aborted) {
          changed();
        }
        await pause(
          (answered ? everySeconds : Math.min(everySeconds, RETRY_SECONDS)) *
            1000,
          signal,
        );
      }
    },
  };
}
