import { inSlices, type Settings } from '@cluster-migration/collector';
import {
  dateOf,
  mergeDay,
  summarize,
  TRACKING_SECONDS,
  type Tracks,
} from '@cluster-migration/core';
import type { RecordStep } from '../Feature';

/** Keeps each environment's summary of the day, and its apps' tracks, a few minutes behind at most. */
export function createProgressStep({
  ignoreServices,
}: Pick<Settings['progress'], 'ignoreServices'>): RecordStep {
  const written = new Map<string, Tracks>();

  return async ({ store: { progress }, evaluation, now }) => {
    const { environment } = evaluation.status;
    const last = written.get(environment);
    if (
      last &&
      now - last.at < TRACKING_SECONDS * 1000 &&
      dateOf(now) === dateOf(last.at)
    ) {
      return;
    }

    const previous = last ?? (await progress.recall(environment, 'tracks'));
    const summary = await inSlices(
      summarize(evaluation, previous, { ignoreServices, now }),
    );
    // No apps, for want of a source, is no count of 0.
    if (summary.knowsApps) {
      const stored = await progress.day(environment, summary.total.date);
      await progress.putDay(environment, mergeDay(stored, summary));
      await progress.remember(environment, 'tracks', summary.tracks);
      written.set(environment, summary.tracks);
    }
  };
}
