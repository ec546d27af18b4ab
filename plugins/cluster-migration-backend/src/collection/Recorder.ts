import type {
  AppStatus,
  Cluster,
} from '@cluster-migration/backstage-plugin-common';
import {
  inSlices,
  type EnvironmentSettings,
  type Settings,
} from '@cluster-migration/collector';
import {
  activeApps,
  CLUSTERS,
  evaluateInSteps,
  type Baselines,
  type EnvironmentFacts,
  type Evaluation,
  type Time,
} from '@cluster-migration/core';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Interval } from '../database/sampleRows';
import { intervalAt, SAMPLE_SECONDS } from '../database/SampleStore';
import type { Snapshot } from '../database/SnapshotStore';
import type { Store } from '../database/Store';
import type { Recording, RecordStep } from '../Feature';
import type { CollectionContext } from './CollectionContext';
import { WeightChanges } from './WeightChanges';

interface Recorded extends Pick<Recording, 'evaluation' | 'active'> {
  snapshot: Snapshot;
}

/**
 * Stores one environment's facts and what follows from them. It remembers what it
 * has written, so after a transaction has failed it must not be used again.
 */
export class Recorder {
  private previous: Snapshot | undefined;
  private evaluation: Evaluation | undefined;
  private sampled: { interval: Interval; apps: AppStatus[] } | undefined;

  static forEachEnvironment({
    settings,
    store,
    features,
  }: CollectionContext): Promise<Recorder[]> {
    const steps = features.flatMap(each => each.createRecordStep?.() ?? []);
    return Promise.all(
      settings.environments.map(
        async environment =>
          new Recorder(
            settings,
            environment,
            steps,
            new WeightChanges(await store.events.latest(environment.name)),
            await store.baselines.read(environment.name),
          ),
      ),
    );
  }

  private constructor(
    private readonly settings: Settings,
    readonly environment: EnvironmentSettings,
    private readonly steps: readonly RecordStep[],
    private readonly changes: WeightChanges,
    private baselines: Baselines,
  ) {}

  /** The snapshot that this recorder made last. */
  get latest(): Snapshot | undefined {
    return this.previous;
  }

  /** @param store - A transaction. */
  async record(
    store: Store,
    facts: EnvironmentFacts,
    now: Time,
  ): Promise<Recorded & { version: number }> {
    const recorded = await this.recordHistory(store, facts, now);
    await nextTurn();
    const version = await store.snapshots.write(recorded.snapshot);
    return { ...recorded, version };
  }

  /**
   * Stores all but the snapshot, of which a replay needs only the last.
   *
   * @param replayed - In a replay, the length of the period up to `now` that these facts stand for.
   */
  async recordHistory(
    store: Store,
    facts: EnvironmentFacts,
    now: Time,
    replayed?: { seconds: number },
  ): Promise<Recorded> {
    const { environment, baselines } = this;
    const window = replayed?.seconds ?? this.settings.window;
    const calls = await this.recordCalls(store, facts, now);
    const evaluation = await inSlices(
      evaluateInSteps({
        facts,
        calls,
        baselines,
        rules: { ...this.settings, window, environment },
        now,
        earlier: this.evaluation,
      }),
    );
    this.evaluation = evaluation;

    // SQLite answers without yielding, and other plugins share the event loop.
    await nextTurn();
    await store.events.add(
      environment.name,
      this.changes.take(evaluation, now),
      { awaitAudit: !replayed },
    );
    if (CLUSTERS.some(cluster => this.isNew(facts, cluster, 'requests'))) {
      await nextTurn();
      await this.recordSamples(
        store,
        evaluation,
        replayed
          ? { at: now - window * 1000, seconds: window }
          : intervalAt(now, SAMPLE_SECONDS),
      );
    }
    await nextTurn();
    this.baselines = evaluation.nextBaselines();
    await store.baselines.update(environment.name, baselines, this.baselines);
    const active = activeApps(evaluation, now);
    const isPast = Boolean(replayed);
    for (const step of this.steps) {
      await nextTurn();
      await step({ store, facts, evaluation, active, now, isPast });
    }

    const snapshot = { collectedAt: now, facts, calls, baselines };
    this.previous = snapshot;
    return { snapshot, evaluation, active };
  }

  private isNew(
    facts: EnvironmentFacts,
    cluster: Cluster,
    query: 'requests' | 'callers',
  ): boolean {
    return (
      facts.clusters[cluster][query] !==
      this.previous?.facts.clusters[cluster][query]
    );
  }

  private async recordSamples(
    { samples }: Store,
    { status }: Evaluation,
    interval: Interval,
  ) {
    const written = new Set(
      isDeepStrictEqual(interval, this.sampled?.interval)
        ? this.sampled?.apps
        : [],
    );
    const apps = status.apps.filter(app => !written.has(app));
    await samples.write({ ...status, apps }, interval);
    this.sampled = { interval, apps: status.apps };
  }

  private async recordCalls(
    { ledger }: Store,
    facts: EnvironmentFacts,
    now: Time,
  ) {
    const renewed = CLUSTERS.filter(cluster =>
      this.isNew(facts, cluster, 'callers'),
    );
    if (this.previous && renewed.length === 0) {
      return this.previous.calls;
    }
    for (const cluster of renewed) {
      const { callers } = facts.clusters[cluster];
      if (callers.state === 'known') {
        await ledger.record(facts.environment, cluster, callers);
      }
    }
    return ledger.currentCalls(
      facts.environment,
      now,
      this.settings.callerMemory * 1000,
    );
  }
}
