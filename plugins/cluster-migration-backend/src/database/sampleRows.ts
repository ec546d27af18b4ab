import type {
  AppStatus,
  Cluster,
  HistoryPoint,
} from '@cluster-migration/backstage-plugin-common';
import {
  CLUSTERS,
  perCluster,
  sumOf,
  type Time,
} from '@cluster-migration/core';
import { toIso, type StoredTime } from './rows';

/** The first three are about a cluster's route and requests, the others about the side that it serves. */
const FIGURES = [
  'applied',
  'requests',
  'observed',
  'responses',
  'error_rate',
  'latency_ms',
] as const;

type Figure = (typeof FIGURES)[number];
type FigureColumn = 'desired' | `${Cluster}_${Figure}`;

export const FIGURE_COLUMNS: FigureColumn[] = [
  'desired',
  ...CLUSTERS.flatMap(cluster =>
    FIGURES.map(figure => `${cluster}_${figure}` as const),
  ),
];

export interface Interval {
  at: Time;
  seconds: number;
}

export type SampleRow = Record<FigureColumn, number | null> & {
  environment: string;
  app: string;
  at: StoredTime;
  seconds: number;
};

function columns(
  figuresOf: (cluster: Cluster) => Record<Figure, number | null>,
) {
  const { old, new: inNew } = perCluster(figuresOf);
  // Spelt out, since a sweep makes a row for every app.
  return {
    old_applied: old.applied,
    old_requests: old.requests,
    old_observed: old.observed,
    old_responses: old.responses,
    old_error_rate: old.error_rate,
    old_latency_ms: old.latency_ms,
    new_applied: inNew.applied,
    new_requests: inNew.requests,
    new_observed: inNew.observed,
    new_responses: inNew.responses,
    new_error_rate: inNew.error_rate,
    new_latency_ms: inNew.latency_ms,
  };
}

/** Lets one window's figures stand for an interval. Counts are scaled to its length, so that they add up. */
export function toSampleRow(
  environment: string,
  app: AppStatus,
  interval: Interval,
  windowSeconds: number,
): SampleRow {
  const scaled = (count: number | null) =>
    count === null
      ? null
      : Math.round((count * interval.seconds) / windowSeconds);
  return {
    environment,
    app: app.name,
    ...interval,
    desired: app.desired,
    ...columns(cluster => ({
      applied: app[cluster].applied,
      requests: scaled(app[cluster].requests),
      observed: app[cluster].observed,
      responses: scaled(app.sides[cluster].responses),
      error_rate: app.sides[cluster].errorRate,
      latency_ms: app.sides[cluster].latencyMs,
    })),
  };
}

/** Merges one app's rows, oldest first: the last weights, the sum of counts, and means weighted by count. */
export function mergeSampleRows(
  rows: SampleRow[],
  key: { environment: string; app: string } & Interval,
): SampleRow {
  const having = (column: FigureColumn) =>
    rows.filter(row => row[column] !== null);
  const last = (column: FigureColumn) =>
    having(column).at(-1)?.[column] ?? null;
  const sum = (column: FigureColumn) =>
    having(column).length ? sumOf(rows, row => row[column] ?? 0) : null;
  const mean = (column: FigureColumn, count: FigureColumn) => {
    const total = sumOf(having(column), row => row[count] ?? 0);
    return total
      ? sumOf(rows, row => (row[column] ?? 0) * (row[count] ?? 0)) / total
      : null;
  };
  return {
    ...key,
    desired: last('desired'),
    ...columns(cluster => ({
      applied: last(`${cluster}_applied`),
      requests: sum(`${cluster}_requests`),
      observed: mean(`${cluster}_observed`, `${cluster}_requests`),
      responses: sum(`${cluster}_responses`),
      error_rate: mean(`${cluster}_error_rate`, `${cluster}_responses`),
      latency_ms: mean(`${cluster}_latency_ms`, `${cluster}_responses`),
    })),
  };
}

export function toHistoryPoint(row: SampleRow): HistoryPoint {
  const shown = (value: number | null) =>
    value === null ? null : Number(value.toPrecision(4));
  return {
    at: toIso(row.at),
    seconds: row.seconds,
    desired: row.desired,
    applied: perCluster(cluster => row[`${cluster}_applied`]),
    observed: perCluster(cluster => shown(row[`${cluster}_observed`])),
    sides: perCluster(side => ({
      responses: row[`${side}_responses`],
      errorRate: shown(row[`${side}_error_rate`]),
      latencyMs: shown(row[`${side}_latency_ms`]),
    })),
  };
}
