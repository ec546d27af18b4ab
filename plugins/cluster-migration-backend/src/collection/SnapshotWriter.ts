import { pause, type Collector } from '@cluster-migration/collector';
import {
  differOnlyInAge,
  perCluster,
  withLaterRoutes,
  type EnvironmentFacts,
  type Time,
} from '@cluster-migration/core';
import { addAbortListener } from 'node:events';
import type { Lease } from '../database/Lease';
import type { CollectionContext } from './CollectionContext';
import { renewedIn } from './recordCalls';
import type { Recorded, Recorder } from './Recorder';

/** The pause after each snapshot. Changes that come within it are stored together, unless a refresh of the metrics ends it. */
const COALESCE_MS = 250;

/** Pods come and go all day, so that alone may take a tenth of the time at most. */
const REST_PER_MS_OF_WORK = 10;

/** Even with no news a snapshot is renewed after this many metrics intervals, which shows that the collector is alive. */
const RENEW_AFTER = 1.5;

type News = 'none' | 'endpoints' | 'urgent';

function newsIn(facts: EnvironmentFacts, stored: EnvironmentFacts): News {
  const butForEndpoints = {
    ...facts,
    clusters: perCluster(cluster => ({
      ...facts.clusters[cluster],
      endpoints: stored.clusters[cluster].endpoints,
    })),
  };
  if (!differOnlyInAge(stored, butForEndpoints)) {
    return 'urgent';
  }
  return differOnlyInAge(stored, facts) ? 'none' : 'endpoints';
}

/** Stores a new snapshot of one environment whenever its facts change. */
export class SnapshotWriter {
  private isAsked = false;
  private lastWrite = { end: -Infinity, tookMs: 0 };
  private wakeUp = new AbortController();

  constructor(
    private readonly context: CollectionContext,
    private readonly collector: Collector,
    private readonly recorder: Recorder,
  ) {}

  /** Says that the facts may have changed. With `regardless`, they are stored even if they have not. */
  notify({ regardless = false } = {}): void {
    this.isAsked ||= regardless;
    this.wakeUp.abort();
  }

  /** Runs until `signal` aborts. Rejects if a snapshot cannot be stored. */
  async run(lease: Lease, signal: AbortSignal): Promise<void> {
    const { collector, recorder } = this;
    addAbortListener(signal, () => this.notify());

    while (!signal.aborted) {
      this.wakeUp = new AbortController();
      const facts = collector.facts(recorder.environment.name);
      const now = Date.now();
      const dueAt = this.dueAt(facts, now);
      if (dueAt > now) {
        await pause(dueAt - now, this.wakeUp.signal);
      } else {
        this.isAsked = false;
        await this.write(lease, facts, now);
        const end = Date.now();
        this.lastWrite = { end, tookMs: end - now };
      }
    }
  }

  /** When to store these facts, or to look at them again. */
  private dueAt(facts: EnvironmentFacts, now: Time): Time {
    const { latest } = this.recorder;
    if (!latest || renewedIn(facts, latest, 'requests').length > 0) {
      return now;
    }
    const { end, tookMs } = this.lastWrite;
    if (this.isAsked || now < end + COALESCE_MS) {
      return end + COALESCE_MS;
    }
    const renewMs = RENEW_AFTER * this.context.settings.refresh.metrics * 1000;
    const waitMs: Record<News, number> = {
      none: renewMs,
      endpoints: Math.min(renewMs, tookMs * REST_PER_MS_OF_WORK),
      urgent: 0,
    };
    return latest.collectedAt + waitMs[newsIn(facts, latest.facts)];
  }

  /** However long that takes, routes are stored meanwhile as often as they would be otherwise. */
  private async write(lease: Lease, facts: EnvironmentFacts, now: number) {
    let routesDueAt = now + COALESCE_MS;
    const recorded = await lease.longWrite(
      it => this.recorder.record(it, facts, now),
      async () => {
        if (Date.now() >= routesDueAt && (await this.writeRoutes(lease))) {
          routesDueAt = Date.now() + COALESCE_MS;
        }
      },
    );
    await this.publish(recorded);
  }

  /** Resolves to whether any had changed. */
  private async writeRoutes(lease: Lease): Promise<boolean> {
    const { collector, recorder } = this;
    const { latest, environment } = recorder;
    const facts =
      latest &&
      withLaterRoutes(latest.facts, collector.facts(environment.name));
    if (!facts) {
      return false;
    }
    const snapshot = { ...latest, facts, collectedAt: Date.now() };
    await this.publish(
      await lease.transaction(it => recorder.recordAhead(it, snapshot)),
    );
    return true;
  }

  private async publish({ version, snapshot, evaluation, active }: Recorded) {
    const { views, announce } = this.context;
    const { environment } = snapshot.facts;
    views.adopt(version, snapshot, evaluation);
    await announce({ environment, version });
    this.collector.setActiveApps(environment, active);
  }
}
