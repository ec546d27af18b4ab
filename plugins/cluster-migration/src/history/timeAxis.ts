import type { HistoryRange } from '@cluster-migration/backstage-plugin-common';
import { RANGE_MS } from './toSamples';

/** The span of a chart, and where and how its ticks are labelled. */
export interface TimeAxis {
  domain: [number, number];
  ticks: number[];
  format: (time: number) => string;
}

const CLOCK: Intl.DateTimeFormatOptions = {
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
};
const DAY: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' };

/** For each range, the local time of the nth round tick back from `now`. */
const TICKS: Record<
  HistoryRange,
  { at: (now: Date, n: number) => number; style: Intl.DateTimeFormatOptions }
> = {
  '1h': {
    at: (d, n) =>
      d.setMinutes((Math.floor(d.getMinutes() / 15) - n) * 15, 0, 0),
    style: CLOCK,
  },
  '24h': {
    at: (d, n) => d.setHours((Math.floor(d.getHours() / 6) - n) * 6, 0, 0, 0),
    style: CLOCK,
  },
  '7d': { at: (d, n) => d.setHours(-24 * n, 0, 0, 0), style: DAY },
  '30d': { at: (d, n) => d.setHours(-24 * 7 * n, 0, 0, 0), style: DAY },
  '1y': {
    at: (d, n) => new Date(d.getFullYear(), d.getMonth() - 2 * n).getTime(),
    style: { month: 'short' },
  },
};

/** The whole range up to `now`, so that a short history is not stretched to look long. */
export function timeAxis(range: HistoryRange, now: number): TimeAxis {
  const { at, style } = TICKS[range];
  const start = now - RANGE_MS[range];
  const formatter = new Intl.DateTimeFormat(undefined, style);
  const ticks: number[] = [];
  for (let n = 0; at(new Date(now), n) >= start; n++) {
    ticks.unshift(at(new Date(now), n));
  }
  return {
    domain: [start, now],
    ticks,
    format: time => formatter.format(time),
  };
}
