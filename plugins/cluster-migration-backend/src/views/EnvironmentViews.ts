import { NotFoundError, ServiceUnavailableError } from '@backstage/errors';
import {
  describeError,
  initialFacts,
  inSlices,
  type EnvironmentSettings,
  type Readers,
  type Settings,
} from '@cluster-migration/collector';
import {
  evaluateInSteps,
  outdate,
  type Evaluation,
  type Time,
} from '@cluster-migration/core';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { longestGapMs } from '../collection/collectorLease';
import type { Snapshot, SnapshotStore } from '../database/SnapshotStore';

/** On the very first start, a request waits a little for the first snapshot instead of getting no apps. */
const FIRST_SNAPSHOT = { waitMs: 15_000, retryMs: 100 };

interface View {
  snapshot: Snapshot | undefined;
  current?: Promise<Evaluation>;
  abandoned?: Promise<Evaluation>;
}

/** Evaluates the stored snapshots, once for each version. Every replica can, and none calls an upstream for it. */
export class EnvironmentViews {
  private readonly views = new Map<
    string,
    { version: number; view: Promise<View> }
  >();

  /** By environment, for the next evaluation to start from. */
  private readonly evaluated = new Map<string, Evaluation>();

  private readonly nextVersions = new Map<string, Promise<number>>();

  private readonly firstSnapshotDue = Date.now() + FIRST_SNAPSHOT.waitMs;

  constructor(
    private readonly settings: Settings,
    private readonly snapshots: SnapshotStore,
    private readonly readers: Pick<Readers, 'repository' | 'catalog'>,
  ) {}

  get names(): string[] {
    return this.settings.environments.map(({ name }) => name);
  }

  /** Whether a collector is still renewing the snapshot that a view was made from. */
  isCurrent({ status: { collectedAt } }: Evaluation): boolean {
    return collectedAt !== null && this.isRecent(Date.parse(collectedAt));
  }

  all(): Promise<Evaluation[]> {
    return Promise.all(this.names.map(name => this.get(name)));
  }

  /** Takes what this replica has just committed, which spares reading and evaluating it again. */
  adopt(version: number, snapshot: Snapshot, evaluation: Evaluation): void {
    this.evaluated.set(snapshot.facts.environment, evaluation);
    this.views.set(snapshot.facts.environment, {
      version,
      view: Promise.resolve({ snapshot, current: Promise.resolve(evaluation) }),
    });
  }

  /** @throws NotFoundError if no such environment is configured. */
  settingsOf(name: string): EnvironmentSettings {
    const environment = this.settings.environments.find(
      each => each.name === name,
    );
    if (!environment) {
      throw new NotFoundError(
        `There is no environment "${name}". There are: ${this.names.join(', ')}.`,
      );
    }
    return environment;
  }

  /** @throws NotFoundError if no such environment is configured. */
  async get(name: string): Promise<Evaluation> {
    const environment = this.settingsOf(name);
    const view = await this.load(name);
    const { snapshot } = view;
    if (!snapshot) {
      const empty = await this.evaluate(environment, {
        facts: initialFacts(environment, this.readers),
        calls: [],
        baselines: {},
        collectedAt: 0,
      });
      return { ...empty, status: { ...empty.status, collectedAt: null } };
    }

    if (this.isRecent(snapshot.collectedAt)) {
      return (view.current ??= this.evaluate(environment, snapshot));
    }
    // Left as it is, the snapshot of a collector that has died would stay green for ever.
    return (view.abandoned ??= this.evaluate(environment, {
      ...snapshot,
      facts: outdate(
        snapshot.facts,
        "The collector has stopped reporting. See the backend's log.",
      ),
    }));
  }

  private isRecent(collectedAt: Time): boolean {
    return Date.now() - collectedAt <= longestGapMs(this.settings);
  }

  /** Viewers who come together share a query. None joins one that has begun, which might miss a commit. */
  private versionOf(name: string): Promise<number> {
    const next =
      this.nextVersions.get(name) ??
      setImmediate().then(() => {
        this.nextVersions.delete(name);
        return this.snapshots.version(name).catch(error => {
          throw new ServiceUnavailableError(
            `The database cannot be read: ${describeError(error)}`,
          );
        });
      });
    this.nextVersions.set(name, next);
    return next;
  }

  private async load(name: string): Promise<View> {
    const before = this.views.get(name);
    let version = await this.versionOf(name);
    while (version === 0 && Date.now() < this.firstSnapshotDue) {
      await setTimeout(FIRST_SNAPSHOT.retryMs);
      version = await this.versionOf(name);
    }
    let entry = this.views.get(name);
    // A version that came while this one was being asked for must not be read again.
    const isNewer = entry && entry !== before && entry.version > version;
    if (!entry || (entry.version !== version && !isNewer)) {
      entry = { version, view: this.read(name, entry?.view) };
      entry.view.catch(() => this.views.delete(name));
      this.views.set(name, entry);
    }
    return entry.view;
  }

  private async read(name: string, earlier?: Promise<View>): Promise<View> {
    const known = await earlier?.catch(() => undefined);
    return { snapshot: await this.snapshots.read(name, known?.snapshot) };
  }

  private async evaluate(
    environment: EnvironmentSettings,
    { facts, calls, baselines, collectedAt }: Snapshot,
  ): Promise<Evaluation> {
    const evaluation = await inSlices(
      evaluateInSteps({
        facts,
        calls,
        baselines,
        rules: { ...this.settings, environment },
        now: collectedAt,
        earlier: this.evaluated.get(environment.name),
      }),
    );
    this.evaluated.set(environment.name, evaluation);
    return evaluation;
  }
}
