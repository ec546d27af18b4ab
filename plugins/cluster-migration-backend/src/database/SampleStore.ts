import type {
  EnvironmentStatus,
  HistoryPoint,
} from '@cluster-migration/backstage-plugin-common';
import type { Time } from '@cluster-migration/core';
import type { Knex } from 'knex';
import { inBatches, type StoredTime } from './rows';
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
    const keepKnown = Object.fromEntries(
      FIGURE_COLUMNS.map(column => [
        column,
        this.db.raw('coalesce(excluded.??, samples.??)', [column, column]),
      ]),
    );
    await inBatches(
      apps.map(app => toSampleRow(environment, app, interval, windowSeconds)),
      batch =>
        this.db('samples')
          .insert(batch)
          .onConflict(['environment', 'app', 'at'])
          .merge({ ...keepKnown, seconds: interval.seconds }),
    );
  }

  /** Samples that are finer than `seconds` are merged to that length, so that a long range has one resolution. */
  async read(
    environment: string,
    app: string,
    since: Time,
    seconds = SAMPLE_SECONDS,
  ): Promise<HistoryPoint[]> {
    const rows = await this.db<SampleRow>('samples')
      .where({ environment, app })
      .where('at', '>=', since)
      .orderBy('at');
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
   * Thins the oldest interval that is due. Call it in a transaction.
   *
   * @returns Whether there was one.
   */
  async thinOnce(now: Time): Promise<boolean> {
    for (const { afterSeconds, seconds } of THINNING) {
      const finer = () =>
        this.db<SampleRow>('samples').where('seconds', '<', seconds);
      const due = intervalAt(now - afterSeconds * 1000, seconds).at;
      const oldest = await finer()
        .where('at', '<', due)
        .orderBy('at')
        .first<{ at: StoredTime } | undefined>('at');
      if (oldest) {
        await this.merge(intervalAt(Number(oldest.at), seconds));
        return true;
      }
    }
    return false;
  }

  private async merge(interval: Interval): Promise<void> {
    const within = () =>
      this.db<SampleRow>('samples').whereBetween('at', [
        interval.at,
        interval.at + interval.seconds * 1000 - 1,
      ]);
    const groups = Map.groupBy(
      await within().orderBy('at'),
      ({ environment, app }) => `${environment}/${app}`,
    );
    const merged = [...groups.values()].flatMap(rows =>
      rows
        .slice(0, 1)
        .map(({ environment, app }) =>
          mergeSampleRows(rows, { environment, app, ...interval }),
        ),
    );
    await within().delete();
    await inBatches(merged, batch => this.db('samples').insert(batch));
  }
}
