import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type {
  EnvironmentSettings,
  Settings,
} from '@cluster-migration/collector';
import {
  CLUSTERS,
  evaluate,
  type EnvironmentFacts,
  type Evaluation,
  type Time,
} from '@cluster-migration/core';
import { isDeepStrictEqual } from 'node:util';
import type { Interval } from '../database/sampleRows';
import type { Snapshot } from '../database/SnapshotStore';
import type { Store } from '../database/Store';
import { advanceShift } from '../shifts/advanceShift';
import { WeightChanges } from './WeightChanges';

/**
 * Stores one environment's facts and what follows from them. It remembers what it
 * has written, so after a transaction has failed it must not be used again.
 */
export class Recorder {
  private previous: Snapshot | undefined;

  static async create(
    store: Store,
    settings: Settings,
    environment: EnvironmentSettings,
  ): Promise<Recorder> {
    return new Recorder(
      settings,
      environment,
      new WeightChanges(await store.events.latest(environment.name)),
    );
  }

  private constructor(
    private readonly settings: Settings,
    readonly environment: EnvironmentSettings,
    private readonly changes: WeightChanges,
  ) {}

  /** The snapshot that this recorder wrote last. */
  get latest(): Snapshot | undefined {
    return this.previous;
  }

  /**
   * @param store - A transaction.
   * @param interval - The interval of history that these facts stand for.
   * @returns The snapshot's new version.
   */
  async record(
    store: Store,
    facts: EnvironmentFacts,
    now: Time,
    interval: Interval,
    window = this.settings.window,
  ): Promise<number> {
    const { environment } = this;
    const calls = await this.recordCalls(store, facts, now);
    const evaluation = evaluate({
      facts,
      calls,
      rules: { ...this.settings, window, environment },
      now,
    });

    await store.events.add(
      environment.name,
      this.changes.take(evaluation.status.apps, now),
    );
    if (CLUSTERS.some(cluster => this.isNew(facts, cluster, 'requests'))) {
      await store.samples.write(evaluation.status, interval);
    }
    await this.advanceShifts(store, facts, evaluation, now);

    this.previous = { collectedAt: now, facts, calls };
    return store.snapshots.write(this.previous);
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
    return ledger.callsSince(
      facts.environment,
      now - this.settings.callerMemory * 1000,
    );
  }

  private async advanceShifts(
    { shifts }: Store,
    { environment, registry }: EnvironmentFacts,
    evaluation: Evaluation,
    now: Time,
  ) {
    if (registry?.state !== 'known') {
      return;
    }
    const merged = (await shifts.inState('merged')).filter(
      each => each.environment === environment,
    );
    for (const { app, shift } of merged) {
      const advanced = advanceShift(shift, evaluation.app(app), {
        gitReadAt: registry.asOf,
        now,
      });
      if (!isDeepStrictEqual(advanced, shift)) {
        await shifts.saveProgress(advanced);
      }
    }
  }
}
