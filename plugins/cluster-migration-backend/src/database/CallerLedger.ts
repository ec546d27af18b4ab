import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  perCluster,
  sumOf,
  type QueryRows,
  type Reading,
  type SeenCall,
  type Time,
  type Windowed,
} from '@cluster-migration/core';
import type { Knex } from 'knex';
import { inBatches, type StoredTime } from './rows';

interface CallRow {
  environment: string;
  app: string;
  cluster: Cluster;
  namespace: string;
  kind: string;
  name: string;
  first_seen: StoredTime;
  last_seen: StoredTime;
}

interface PeriodRow {
  environment: string;
  cluster: Cluster;
  start_at: StoredTime;
  end_at: StoredTime;
}

/** Who has called each anchor, and when anyone was looking. Prometheus may forget within hours. */
export class CallerLedger {
  constructor(private readonly db: Knex) {}

  /** Records one cluster's callers. Call it in a transaction: a period must not count as observed without its calls. */
  async record(
    environment: string,
    cluster: Cluster,
    { value, asOf }: Reading<Windowed<QueryRows['callers']>>,
  ): Promise<void> {
    await inBatches(
      value.rows.map(({ anchor, caller }): CallRow => ({
        environment,
        app: anchor,
        cluster,
        ...caller,
        first_seen: asOf,
        last_seen: asOf,
      })),
      batch =>
        this.db('calls')
          .insert(batch)
          .onConflict([
            'environment',
            'app',
            'cluster',
            'namespace',
            'kind',
            'name',
          ])
          .merge(['last_seen']),
    );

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

  async callsSince(environment: string, since: Time): Promise<SeenCall[]> {
    const rows = await this.db<CallRow>('calls')
      .where({ environment })
      .where('last_seen', '>=', since);
    return rows.map(
      ({ app, cluster, namespace, kind, name, last_seen: lastSeen }) => ({
        app,
        cluster,
        caller: { namespace, kind, name },
        lastSeen: Number(lastSeen),
      }),
    );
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
