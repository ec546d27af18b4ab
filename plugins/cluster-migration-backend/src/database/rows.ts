import type { Time } from '@cluster-migration/core';
import type { Knex } from 'knex';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** A time as a driver returns it: PostgreSQL's gives big integers as text. */
export type StoredTime = Time | string;

export function toIso(time: StoredTime): string {
  return new Date(Number(time)).toISOString();
}

/** Knex writes SQLite a compound SELECT, which may have 500 parts. */
const BATCH_SIZE = 200;

/** Writes or reads a batch at a time. */
export async function inBatches<Row>(
  rows: readonly Row[],
  handle: (batch: Row[]) => PromiseLike<unknown>,
): Promise<void> {
  for (let start = 0; start < rows.length; start += BATCH_SIZE) {
    if (start > 0) {
      // SQLite answers without yielding, and other plugins share the event loop.
      await nextTurn();
    }
    await handle(rows.slice(start, start + BATCH_SIZE));
  }
}

/** In the order of a table's key, so that a transaction that stores some of them rewrites few pages. */
export function inOrderOf<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => string,
): Row[] {
  const groups = Map.groupBy(rows, keyOf);
  return [...groups.keys()].sort().flatMap(key => groups.get(key) ?? []);
}

/** A table's columns, and what becomes of a row that is there already. */
export interface Upsert<Row> {
  table: string;
  key: readonly (keyof Row & string)[];
  /** The other columns, and the SQL that each is set to. In it, `excluded` is the new row. */
  values: { [Column in keyof Row]?: string };
}

/** Inserts or updates many rows, in plain SQL: Knex's builder would take several times as long. */
export function upsert<Row>(
  db: Knex,
  { table, key, values }: Upsert<Row>,
  rows: readonly Row[],
): Promise<void> {
  const columns = [...key, ...(Object.keys(values) as (keyof Row)[])];
  const placeholders = `(${columns.map(() => '?').join()})`;
  const updates = Object.entries(values).map(
    ([column, sql]) => `${column} = ${sql}`,
  );
  return inBatches(rows, batch =>
    db.raw(
      `insert into ${table} (${columns.join()}) values ${batch.map(() => placeholders).join()}
       on conflict (${key.join()}) do update set ${updates.join()}`,
      batch.flatMap(row => columns.map(column => row[column] as Knex.Value)),
    ),
  );
}
