import type { Steps } from '@cluster-migration/core';
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 10;

/** Does long work a slice at a time, since other plugins share the event loop. */
export async function inSlices<Result>(
  steps: Steps<Result>,
  giveWay: () => Promise<void> = nextTurn,
): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  let step = steps.next();
  while (!step.done) {
    if (performance.now() >= sliceEnd) {
      await giveWay();
      sliceEnd = performance.now() + SLICE_MS;
    }
    step = steps.next();
  }
  return step.value;
}

/** The same for a loop whose awaits may never yield, as with SQLite, or a stream that has data at hand. */
export async function* eachInSlices<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item> {
  let sliceEnd = performance.now() + SLICE_MS;
  for await (const item of items) {
    if (performance.now() >= sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
    yield item;
  }
}
