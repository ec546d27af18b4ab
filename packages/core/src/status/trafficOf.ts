import type { QueryRows, QueryWindow, SplitRoute } from '../facts';
import { sumOf } from '../percent';
import type { AppClusterFacts, Traffic } from './AppFacts';

type Row = QueryRows['requests'];

/** Allows for proxies taking up a change, and for stores that count from the scrape before the window. */
const MAX_SETTLING_SECONDS = 60;

/** Adds up one anchor's requests in one cluster. */
export function trafficOf(
  rows: readonly Row[],
  window: QueryWindow,
  routes: readonly SplitRoute[],
  sideOf: AppClusterFacts['sideOf'],
): Traffic {
  const count = (include: (row: Row) => boolean) =>
    Math.round(sumOf(rows.filter(include), row => row.count));
  const isNew = (row: Row) => sideOf(row.backend) === 'new';
  const unrouted = count(row => row.route === null);

  const start =
    window.end -
    (window.seconds + Math.min(window.seconds / 4, MAX_SETTLING_SECONDS)) *
      1000;
  const inWindow = (time: number | null) => time !== null && time > start;

  return {
    total: count(() => true),
    toNew: count(isNew),
    unrouted,
    routedToNew: count(row => row.route !== null && isNew(row)),
    // What came before a new route shows as unrouted. With none of that, the window is all its own.
    straddles: routes.some(
      route =>
        inWindow(route.changedAt) ||
        (unrouted > 0 && inWindow(route.createdAt)),
    ),
  };
}
