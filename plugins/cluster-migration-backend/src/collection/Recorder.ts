import type { AppStatus } from '@cluster-migration/backstage-plugin-common';
import {
  inSlices,
  type EnvironmentSettings,
  type Settings,
} from '@cluster-migration/collector';
import {
  activeApps,
  evaluateInSteps,
  withRoutesOf,
  type Baselines,
  type EnvironmentFacts,
  type Evaluation,
  type Time,
} from '@cluster-migration/core';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { within, type LongWrite } from '../database/LongWrite';
import type { Interval } from '../database/sampleRows';
import { intervalAt, SAMPLE_SECONDS } from '../database/SampleStore';
import type { Snapshot } from '../database/SnapshotStore';
import type { Store } from '../database/Store';
import type { Recording, RecordStep } from '../Feature';
import type { CollectionContext } from './CollectionContext';
import { recordCalls, recordObserved, renewedIn } from './recordCalls';
import { WeightChanges } from './WeightChanges';

interface Evaluated {
  snapshot: Snapshot;
  evaluation: Evaluation;
}

export interface Recorded extends Evaluated, Pick<Recording, 'active'> {
  version: number;
}

/** The length of the period, up to their time, that replayed facts stand for. */
interface Replayed {
  seconds: number;
}

/**
 * Stores one environment's facts and what follows from them. It remembers what it
 * has written, so after a transaction has failed it must not be used again.
 */
export class Recorder {
  private previous: Evaluated | undefined;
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
    return this.previous?.snapshot;
  }

  /**
   * Stores a snapshot and its history. The bulk goes first, and `recordAhead` may be called whenever
   * that gives way. All that readers go by comes last, in one step.
   */
  async record(
    write: LongWrite,
    facts: EnvironmentFacts,
    now: Time,
  ): Promise<Recorded> {
    const before = this.latest;
    const draft = await this.draft(write, facts, now);
    const parts = await write.step(({ snapshots }) =>
      snapshots.missingParts(draft.snapshot),
    );
    for (const [id, part] of parts) {
      await write.step(({ snapshots }) =>
        snapshots.writePart(facts.environment, id, part),
      );
    }

    return write.step(async store => {
      const { latest } = this;
      const final =
        latest && latest !== before ? await this.catchUp(draft, latest) : draft;
      const active = await this.conclude(store, final);
      const version = await store.snapshots.write(final.snapshot);
      return { ...final, active, version };
    });
  }

  /**
   * Stores the latest snapshot again with later routes, ahead of one that `record` is busy with.
   *
   * @param store - A transaction.
   */
  async recordAhead(store: Store, snapshot: Snapshot): Promise<Recorded> {
    const ahead = await this.evaluate(snapshot, this.previous?.evaluation);
    const active = await this.recordEffects(store, ahead);
    const version = await store.snapshots.write(snapshot, { keepParts: true });
    return { ...ahead, active, version };
  }

  /**
   * Stores all but the snapshot, of which a replay needs only the last.
   *
   * @param store - A transaction.
   */
  async recordHistory(
    store: Store,
    facts: EnvironmentFacts,
    now: Time,
    replayed: Replayed,
  ): Promise<void> {
    const draft = await this.draft(within(store), facts, now, replayed);
    await this.conclude(store, draft, replayed);
  }

  /** Evaluates the facts, and stores what is true whether or not their snapshot follows: calls and samples. */
  private async draft(
    write: LongWrite,
    facts: EnvironmentFacts,
    now: Time,
    replayed?: Replayed,
  ): Promise<Evaluated> {
    const { latest, baselines } = this;
    const calls = await recordCalls(write, facts, latest, {
      now,
      memoryMs: this.settings.callerMemory * 1000,
    });
    const draft = await this.evaluate(
      { collectedAt: now, facts, calls, baselines },
      this.previous?.evaluation,
      { window: replayed?.seconds, giveWay: write.giveWay },
    );
    if (renewedIn(facts, latest, 'requests').length > 0) {
      const interval = replayed
        ? { at: now - replayed.seconds * 1000, seconds: replayed.seconds }
        : intervalAt(now, SAMPLE_SECONDS);
      await write.step(it =>
        this.recordSamples(it, draft.evaluation, interval),
      );
    }
    return draft;
  }

  /** A draft that has been overtaken must take back neither a route nor the time. */
  private catchUp({ snapshot, evaluation }: Evaluated, ahead: Snapshot) {
    const facts = withRoutesOf(snapshot.facts, ahead.facts);
    const { collectedAt } = ahead;
    return this.evaluate({ ...snapshot, facts, collectedAt }, evaluation);
  }

  private async evaluate(
    snapshot: Snapshot,
    earlier: Evaluation | undefined,
    options: { window?: number; giveWay?: LongWrite['giveWay'] } = {},
  ): Promise<Evaluated> {
    const { settings, environment } = this;
    const { window = settings.window, giveWay } = options;
    const { collectedAt: now, ...basis } = snapshot;
    const rules = { ...settings, window, environment };
    const steps = evaluateInSteps({ ...basis, rules, now, earlier });
    return { snapshot, evaluation: await inSlices(steps, giveWay) };
  }

  private async conclude(store: Store, draft: Evaluated, replayed?: Replayed) {
    const { facts, baselines } = draft.snapshot;
    await recordObserved(store, facts, this.latest);
    this.baselines = draft.evaluation.nextBaselines();
    await store.baselines.update(facts.environment, baselines, this.baselines);
    return this.recordEffects(store, draft, replayed);
  }

  /** Stores the events and whatever features make of a snapshot. Resolves to its active apps. */
  private async recordEffects(
    store: Store,
    evaluated: Evaluated,
    replayed?: Replayed,
  ) {
    const { snapshot, evaluation } = evaluated;
    const { facts, collectedAt: now } = snapshot;
    const isPast = Boolean(replayed);
    await store.events.add(
      facts.environment,
      this.changes.take(evaluation, now),
      { awaitAudit: !isPast },
    );
    const active = activeApps(evaluation, now);
    for (const step of this.steps) {
      // SQLite answers without yielding, and other plugins share the event loop.
      await nextTurn();
      await step({ store, facts, evaluation, active, now, isPast });
    }
    this.previous = evaluated;
    return active;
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
}
