import type {
  HistoryPoint,
  HistoryRange,
} from '@cluster-migration/backstage-plugin-common';

const HOUR_MS = 3_600_000;

/** How far back each range goes. */
export const RANGE_MS: Record<HistoryRange, number> = {
  '1h': HOUR_MS,
  '24h': 24 * HOUR_MS,
  '7d': 7 * 24 * HOUR_MS,
  '30d': 30 * 24 * HOUR_MS,
  '1y': 365 * 24 * HOUR_MS,
};

/** A place on a chart's time axis. One without a point breaks every line. */
export interface Sample {
  time: number;
  point?: HistoryPoint;
}

/**
 * Places each point at the end of its interval, where its weights held, and puts a break wherever
 * intervals are missing: a line across them would show figures that nobody measured.
 */
export function toSamples(points: HistoryPoint[], now: number): Sample[] {
  let previousEnd = Infinity;

  return points.flatMap(point => {
    const start = Date.parse(point.at);
    const end = start + point.seconds * 1000;
    const gap =
      start > previousEnd ? [{ time: (previousEnd + start) / 2 }] : [];
    previousEnd = end;
    return [...gap, { time: Math.max(start, Math.min(end, now)), point }];
  });
}
