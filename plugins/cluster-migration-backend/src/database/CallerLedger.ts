import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type { LedgerProgress } from '@cluster-migration/collector';
import {
  CLUSTERS,
  formatRef,
  perCluster,
  sumOf,
  type Period,
  type QueryRows,
  type Reading,
  type SeenCall,
  type Time,
  type Workload,
} from '@cluster-migration/core';
import type { Knex } from 'knex';
import { DecisionStore } from './DecisionStore';
import { EvidenceStore } from './EvidenceStore';
import { PruneStore } from './PruneStore';
import { ReminderStore } from './ReminderStore';
import { inBatches, upsert, type StoredTime, type Upsert } from './rows';

interface CallRow {
  environment: string;
  app: string;
  cluster: Cluster;
  namespace: string;
  kind: string;
  name: string;
  first_seen: StoredTime;
  last_seen: StoredTime;
  confirmed_at?: StoredTime | null;
}

/** A run may start late, or make its request later than the one before did. */
const LATE_RUN_MS = 3_600_000;

const KEY = [
  'environment',
  'app',
  'cluster',
  'namespace',
  'kind',
  'name',
] as const;

/**
 * Binding values costs more than storing them, so those that all rows share are bound once.
 * Without the `where`, SQLite would take `on` for a join's.
 */
const sightingsSql = (count: number) =>
  `insert into calls (environment, cluster, first_seen, last_seen, app, namespace, kind, name)
   select ?, ?, ?, ?, seen.* from (values ${Array(count).fill('(?,?,?,?)').join()}) as seen where true
   on conflict (${KEY.join()}) do update set last_seen = excluded.last_seen`;

const extreme = (column: string, than: '<' | '>') =>
  `case when excluded.${column} ${than} calls.${column} then excluded.${column} else calls.${column} end`;

const CONFIRMED: Upsert<CallRow> = {
  table: 'calls',
  key: KEY,
  values: {
    first_seen: extreme('first_seen', '<'),
    last_seen: extreme('last_seen', '>'),
    confirmed_at: 'excluded.confirmed_at',
  },
};

const toCall = (row: CallRow) => ({
  app: row.app,
  cluster: row.cluster,
  caller: { namespace: row.namespace, kind: row.kind, name: row.name },
  firstSeen: Number(row.first_seen),
  lastSeen: Number(row.last_seen),
});

interface PeriodRow {
  environment: string;
  cluster: Cluster;
  start_at: StoredTime;
  end_at: StoredTime;
}

/** Who has called each anchor, and when anyone was looking. Prometheus may forget within hours. */
export class CallerLedger {
  readonly evidence: EvidenceStore;
  readonly decisions: DecisionStore;
  readonly prunes: PruneStore;
  readonly reminders: ReminderStore;

  constructor(private readonly db: Knex) {
    this.evidence = new EvidenceStore(db);
    this.decisions = new DecisionStore(db);
    this.prunes = new PruneStore(db);
    this.reminders = new ReminderStore(db);
  }

  /** Records callers that one cluster has had lately. */
  async sight(
    environment: string,
    cluster: Cluster,
    { value, asOf }: Reading<readonly QueryRows['callers'][]>,
  ): Promise<void> {
    await inBatches(value, batch => {
      const bindings = [environment, cluster, asOf, asOf];
      for (const { anchor, caller } of batch) {
        bindings.push(anchor, caller.namespace, caller.kind, caller.name);
      }
      return this.db.raw(sightingsSql(batch.length), bindings);
    });
  }

  /** Records that a cluster's callers were read. They must all have been stored, or it would vouch for a silence. */
  async observe(
    environment: string,
    cluster: Cluster,
    { value, asOf }: Reading<{ seconds: number }>,
  ): Promise<void> {
    // A period grows while each window reaches back to the reading before. A first window
    // does not count: nothing shows that Prometheus was scraping all through it.
    const latest = await this.periods()
      .where({ environment, cluster })
      .orderBy('start_at', 'desc')
      .first();
    if (!latest || Number(latest.end_at) < asOf - value.seconds * 1000) {
      await this.periods().insert({
        environment,
        cluster,
        start_at: asOf,
        end_at: asOf,
      });
    } else if (Number(latest.end_at) < asOf) {
      await this.periods()
        .where({ environment, cluster, start_at: latest.start_at })
        .update({ end_at: asOf });
    }
  }

  /** Adds what the sidecars' counters show of a part of the past. A period must not come before its calls either. */
  async confirm(
    environment: string,
    cluster: Cluster,
    { calls, observed }: Pick<LedgerProgress, 'calls' | 'observed'>,
  ): Promise<void> {
    await upsert(
      this.db,
      CONFIRMED,
      calls.map(({ app, caller, firstSeen, lastSeen }): CallRow => ({
        ...{ environment, app, cluster, ...caller },
        first_seen: firstSeen,
        last_seen: lastSeen,
        confirmed_at: lastSeen,
      })),
    );

    for (const { start, end } of observed) {
      const touching = this.periods()
        .where({ environment, cluster })
        .where('start_at', '<=', end)
        .where('end_at', '>=', start);
      const joined = await touching.clone();
      await touching.delete();
      await this.periods().insert({
        ...{ environment, cluster },
        start_at: Math.min(start, ...joined.map(it => Number(it.start_at))),
        end_at: Math.max(end, ...joined.map(it => Number(it.end_at))),
      });
    }
  }

  /**
   * Takes back the sightings within an observed period that a remembered counter refutes. Live
   * collection takes an idle pod for a caller whenever Prometheus has lost the samples before its window.
   *
   * @param lagMs - For how long after a request live collection still shows it.
   */
  async dropRefuted(
    place: { environment: string; cluster: Cluster },
    { start, end, lagMs }: Period & { lagMs: number },
    isCounted: (app: string, caller: Workload) => boolean,
  ): Promise<void> {
    const unconfirmed = await this.db<CallRow>('calls')
      .where(place)
      .where('last_seen', '>', start)
      .where('last_seen', '<=', end)
      .whereRaw('coalesce(confirmed_at, 0) < last_seen - ?', [lagMs]);
    for (const row of unconfirmed) {
      const { app, caller, firstSeen } = toCall(row);
      if (isCounted(app, caller)) {
        const stored = this.db('calls').where({ ...place, app, ...caller });
        await (row.confirmed_at || firstSeen <= start - lagMs
          ? stored.update({ last_seen: row.confirmed_at ?? firstSeen })
          : stored.delete());
      }
    }
  }

  async callsSince(environment: string, since: Time): Promise<SeenCall[]> {
    const stored = () => this.db<CallRow>('calls').where({ environment });
    const apps = await stored().distinct().orderBy('app').pluck('app');
    const calls: SeenCall[][] = [];
    await inBatches(apps, async batch => {
      const rows = await stored()
        .whereIn('app', batch)
        .where('last_seen', '>=', since);
      calls.push(rows.map(toCall));
    });
    return calls.flat();
  }

  /** The calls within `memoryMs`, and each CronJob's for as long as it may be waiting for its next run. */
  async currentCalls(
    environment: string,
    now: Time,
    memoryMs: number,
  ): Promise<SeenCall[]> {
    const gaps = new Map<string, number>();
    for (const cluster of CLUSTERS) {
      const key = { environment, cluster, part: 'cronJobs' as const };
      for (const cronJob of (await this.evidence.read(key)) ?? []) {
        if (typeof cronJob.longestGap === 'number') {
          gaps.set(`${cluster}/${formatRef(cronJob)}`, cronJob.longestGap);
        }
      }
    }
    const since = now - memoryMs;
    const older = await this.db<CallRow>('calls')
      .where({ environment, kind: 'CronJob' })
      .where('last_seen', '<', since);
    const waiting = older
      .map(toCall)
      .filter(({ cluster, caller, lastSeen }) => {
        const gap = gaps.get(`${cluster}/${formatRef(caller)}`);
        return gap && lastSeen + gap + LATE_RUN_MS >= now;
      });
    return [...(await this.callsSince(environment, since)), ...waiting];
  }

  async callsTo(environment: string, app: string): Promise<SeenCall[]> {
    const rows = await this.db<CallRow>('calls').where({ environment, app });
    return rows.map(toCall);
  }

  async observedSecondsSince(
    environment: string,
    since: Time,
  ): Promise<Record<Cluster, number>> {
    const periods = await this.periods()
      .where({ environment })
      .where('end_at', '>', since);
    const length = (period: PeriodRow) =>
      Number(period.end_at) - Math.max(Number(period.start_at), since);
    return perCluster(cluster =>
      Math.floor(
        sumOf(
          periods.filter(period => period.cluster === cluster),
          length,
        ) / 1000,
      ),
    );
  }

  private periods() {
    return this.db<PeriodRow>('observed_periods');
  }
}
