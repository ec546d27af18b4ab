import type {
  EnvironmentStatus,
  HistoryPoint,
} from '@cluster-migration/backstage-plugin-common';
import { inSlices } from '@cluster-migration/collector';
import { mapInSteps, type Time } from '@cluster-migration/core';
import type { Knex } from 'knex';
import { upsert, type Upsert } from './rows';
import {
  FIGURE_COLUMNS,
  mergeSampleRows,
  toHistoryPoint,
  toSampleRow,
  type Interval,
  type SampleRow,
} from './sampleRows';

const HOUR = 3_600;
const DAY = 24 * HOUR;

/** New samples cover this long. */
export const SAMPLE_SECONDS = 300;

/** Once they are this old, samples are merged into intervals of this length. */
const THINNING = [
  { afterSeconds: 2 * DAY, seconds: HOUR },
  { afterSeconds: 30 * DAY, seconds: DAY },
];

/** How many apps one transaction thins. It bounds the time for which the event loop is held. */
const THINNED_AT_ONCE = 50;

const KEEPING_KNOWN: Upsert<SampleRow> = {
  table: 'samples',
  key: ['environment', 'app', 'seconds', 'at'],
  values: Object.fromEntries(
    FIGURE_COLUMNS.map(it => [it, `coalesce(excluded.${it}, samples.${it})`]),
  ),
};

const OLDEST_FIRST = [{ column: 'at' }, { column: 'seconds', order: 'desc' }];

/** The aligned interval that a time falls in. */
export function intervalAt(time: Time, seconds: number): Interval {
  return { at: time - (time % (seconds * 1000)), seconds };
}

/** Each app's figures over time. */
export class SampleStore {
  constructor(private readonly db: Knex) {}

  /** Records an interval, or updates it. A figure that has since become unknown keeps what was seen of it. */
  async write(
    { environment, apps, windowSeconds }: EnvironmentStatus,
    interval: Interval,
  ): Promise<void> {
    const rows = await inSlices(
      mapInSteps(apps, app =>
        toSampleRow(environment, app, interval, windowSeconds),
      ),
    );
    await upsert(this.db, KEEPING_KNOWN, rows);
  }

  /** Samples that are finer than `seconds` are merged to that length, so that a long range has one resolution. */
  async read(
    environment: string,
    app: string,
    since: Time,
    seconds = SAMPLE_SECONDS,
  ): Promise<HistoryPoint[]> {
    const rows = await this.rows()
      .where({ environment, app })
      .where('at', '>=', since)
      .orderBy(OLDEST_FIRST);
    const intervals = Map.groupBy(
      rows,
      ({ at }) => intervalAt(Number(at), seconds).at,
    );
    return [...intervals].map(([at, group]) => {
      const length = Math.max(seconds, ...group.map(row => row.seconds));
      return toHistoryPoint(
        mergeSampleRows(group, { environment, app, at, seconds: length }),
      );
    });
  }

  /**
   * Thins the oldest interval that is due, for some of the apps. Call it in a transaction.
   *
   * @returns Whether there was one.
   */
  async thinOnce(now: Time): Promise<boolean> {
    const lengths = await this.lengths();
    for (const length of lengths) {
      const into = THINNING.find(({ seconds }) => seconds > length);
      if (!into) {
        break;
      }
      const { afterSeconds, seconds } = into;
      const due = await this.rows()
        .where({ seconds: length })
        .where('at', '<', intervalAt(now - afterSeconds * 1000, seconds).at)
        .orderBy('at')
        .limit(THINNED_AT_ONCE)
        .select('environment', 'app', 'at');
      if (due[0]) {
        const { environment, at } = due[0];
        await this.merge(
          environment,
          due.filter(it => it.environment === environment).map(it => it.app),
          intervalAt(Number(at), seconds),
          lengths.filter(each => each <= seconds),
        );
        return true;
      }
    }
    return false;
  }

  /** The lengths that samples have, ascending. It hops along the index, all of which DISTINCT would read. */
  private async lengths(above = 0): Promise<number[]> {
    const next = await this.rows()
      .where('seconds', '>', above)
      .orderBy('seconds')
      .first('seconds');
    return next ? [next.seconds, ...(await this.lengths(next.seconds))] : [];
  }

  private async merge(
    environment: string,
    apps: string[],
    interval: Interval,
    lengths: number[],
  ): Promise<void> {
    const within = () =>
      this.rows()
        .where({ environment })
        .whereIn('app', apps)
        .whereIn('seconds', lengths)
        .where('at', '>=', interval.at)
        .where('at', '<', interval.at + interval.seconds * 1000);
    const rows = await within().orderBy(OLDEST_FIRST);
    await within().delete();
    await upsert(
      this.db,
      KEEPING_KNOWN,
      [...Map.groupBy(rows, ({ app }) => app)].map(([app, group]) =>
        mergeSampleRows(group, { environment, app, ...interval }),
      ),
    );
  }

  private rows() {
    return this.db<SampleRow>('samples');
  }
}
