import type { QueryRows, QueryWindow } from '../facts';
import { formatRef, type ObjectRef } from '../names';
import { sumOf } from '../percent';
import type { AppClusterState, LiveRoute, Traffic } from './AppState';

type Row = QueryRows['requests'];

/** Allows for proxies taking up a change, and for stores that count from the scrape before the window. */
const MAX_SETTLING_SECONDS = 60;

const count = (rows: readonly Row[]) =>
  Math.round(sumOf(rows, row => row.count));

const isSameRef = (a: ObjectRef, b: ObjectRef | null) =>
  a.name === b?.name && a.namespace === b.namespace;

/** What query rows call a route. Where metrics name none, several may be called the same. */
const countedAs = (route: LiveRoute): ObjectRef =>
  route.counted && 'as' in route.counted ? route.counted.as : route;

function countByRoute(rows: readonly Row[]): Traffic['foreign'] {
  const byRoute = Map.groupBy(rows, ({ route }) => route && formatRef(route));
  return [...byRoute.values()].flatMap(taken => {
    const route = taken[0]?.route;
    return route && count(taken) > 0 ? [{ route, count: count(taken) }] : [];
  });
}

/** Adds up requests to one anchor in one cluster. */
export function trafficOf(
  rows: readonly Row[],
  window: QueryWindow,
  routes: readonly LiveRoute[],
  sideOf: AppClusterState['sideOf'],
): Traffic {
  // In one pass, since a sweep does this for every caller of every app.
  const byOwnRoute = routes.map(() => 0);
  const onOtherRoutes: Row[] = [];
  let [total, toNew, onNoRoute] = [0, 0, 0];
  for (const row of rows) {
    total += row.count;
    toNew += sideOf(row.backend) === 'new' ? row.count : 0;
    const own = routes.findIndex(it => isSameRef(countedAs(it), row.route));
    if (own >= 0) {
      byOwnRoute[own]! += row.count;
    } else if (row.route) {
      onOtherRoutes.push(row);
    } else {
      onNoRoute += row.count;
    }
  }
  const unrouted = Math.round(onNoRoute);
  const foreign = onOtherRoutes.length ? countByRoute(onOtherRoutes) : [];

  const start =
    window.end -
    (window.seconds + Math.min(window.seconds / 4, MAX_SETTLING_SECONDS)) *
      1000;
  const inWindow = (time: number | null) => time !== null && time > start;
  // What came before a new route took another or none. With none of that, the window is all its own.
  const isMixed = unrouted > 0 || foreign.length > 0;

  return {
    total: Math.round(total),
    toNew: Math.round(toNew),
    unrouted,
    foreign,
    routesInUse: byOwnRoute.filter(it => Math.round(it) > 0).length,
    straddles: routes.some(
      route =>
        inWindow(route.changedAt) || (isMixed && inWindow(route.createdAt)),
    ),
    ...(rows.some(({ unit }) => unit) && { unit: 'connections' }),
  };
}
