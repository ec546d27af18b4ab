import { Collector, pause } from '@cluster-migration/collector';
import { differOnlyInAge } from '@cluster-migration/core';
import type { Lease } from '../database/Lease';
import { intervalAt, SAMPLE_SECONDS } from '../database/SampleStore';
import { trackPullRequests } from '../shifts/trackPullRequests';
import type { CollectionContext } from './CollectionContext';
import { Recorder } from './Recorder';

/** Changes that come together are stored together. */
const COALESCE_MS = 250;
/** How long the first snapshot waits for every source, so that a start does not show as an outage. */
const FIRST_READ_MS = 5_000;
const THIN_EVERY_MS = 10 * 60_000;

/** Collects and stores until `stop` aborts or the lease is lost. Rejects if anything cannot be stored. */
export async function collectUnderLease(
  context: CollectionContext,
  lease: Lease,
  stop: AbortSignal,
): Promise<void> {
  const { settings, store, readers, github, announce, logger } = context;
  const failed = new AbortController();
  const signal = AbortSignal.any([stop, lease.signal, failed.signal]);

  const snapshots = await Promise.all(
    settings.environments.map(({ name }) => store.snapshots.read(name)),
  );
  const recorders = await Promise.all(
    settings.environments.map(environment =>
      Recorder.create(store, settings, environment),
    ),
  );
  const collector = new Collector({
    settings,
    readers,
    earlier: snapshots.flatMap(snapshot => snapshot?.facts ?? []),
  });

  const factsChanged = new Set<string>();
  const shiftsChanged = new Set<string>();
  const firstRead = collector.follow(
    environment => factsChanged.add(environment),
    signal,
  );
  await Promise.race([firstRead, pause(FIRST_READ_MS, signal)]);

  async function record(recorder: Recorder) {
    const {
      environment: { name },
      latest,
    } = recorder;
    const [facts, now] = [collector.facts(name), Date.now()];
    // Even with no news a snapshot is renewed, which shows that the collector is alive.
    const due =
      !latest || now - latest.collectedAt >= settings.refresh.metrics * 1000;
    const hasNews =
      factsChanged.delete(name) &&
      latest &&
      !differOnlyInAge(latest.facts, facts);
    if (shiftsChanged.delete(name) || hasNews || due) {
      const version = await lease.transaction(transaction =>
        recorder.record(
          transaction,
          facts,
          now,
          intervalAt(now, SAMPLE_SECONDS),
        ),
      );
      await announce({ environment: name, version });
    }
  }

  async function track() {
    const changed = github
      ? await trackPullRequests(store.shifts, github, logger)
      : [];
    changed.forEach(environment => shiftsChanged.add(environment));
  }

  async function thin() {
    while (
      !signal.aborted &&
      (await lease.transaction(({ samples }) => samples.thinOnce(Date.now())))
    ) {
      // SQLite answers without yielding, and other plugins share the event loop.
      await pause(0, signal);
    }
  }

  async function repeat(everyMs: number, task: () => Promise<void>) {
    while (!signal.aborted) {
      await task().catch(error => failed.abort(error));
      await pause(everyMs, signal);
    }
  }

  await Promise.all([
    ...recorders.map(recorder => repeat(COALESCE_MS, () => record(recorder))),
    repeat(settings.refresh.repository * 1000, track),
    repeat(THIN_EVERY_MS, thin),
  ]);
  failed.signal.throwIfAborted();
}
