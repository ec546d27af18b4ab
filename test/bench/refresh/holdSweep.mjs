import { CLUSTERS } from '../estate/estateOf.mjs';
import {
  clusterOf,
  isDetail,
  isNarrowed,
  isOverWindow,
  parse,
  refreshesIn,
} from './refreshesIn.mjs';
import { until, untilIdle } from './until.mjs';

const SAME_REFRESH_MS = 1000;
const QUIET = { ms: 500, cpuMs: 60 };

/** Told by its list of apps, since a sweep that is still under way has details too. */
const renewsDetails = ({ queries }) =>
  CLUSTERS.every(cluster =>
    queries.some(
      it => clusterOf(it) === cluster && isDetail(it) && isNarrowed(it),
    ),
  );

/** Resolves once neither the backend nor Prometheus has work. */
export const untilQuiet = ({ estate, backend }) =>
  untilIdle(estate.tap, [backend, estate.prometheus], QUIET);

/** Whether a reply has both clusters' metrics of `time`, or later ones. */
export const hasMetricsOf = ({ sources }, time) =>
  sources
    .filter(({ name }) => name.endsWith('/prometheus'))
    .every(({ asOf }) => Date.parse(asOf) >= Math.floor(time));

/**
 * Resolves to the time of the signal for the first snapshot that has both clusters' metrics of `time`.
 * A sweep that leaves something out is not waited for.
 */
function untilStored({ estate, backend }, time, isWhole) {
  const { lastSignal } = backend;
  return until(async () => {
    const end = Math.max(...estate.tap.requests.map(it => it.end ?? Infinity));
    if (end === Infinity || (await lastSignal()) < end) {
      return undefined;
    }
    const isStored = hasMetricsOf(await backend.status(), time);
    return (isStored || !isWhole()) && lastSignal();
  });
}

/**
 * Provokes a sweep, and holds up its queries and all others. `run` lets that sweep alone through,
 * and gives its queries and the milliseconds until it is stored. `release` lets the backend go on.
 *
 * @param queryCount - Of a whole sweep. For any other, `run` gives undefined.
 */
export async function holdSweep(site, queryCount) {
  const { tap } = site.estate;
  const since = first => refreshesIn(tap.requests.slice(first));
  const listed = tap.requests.length;
  // A refresh that is refused its list of apps is a sweep. After one that read details, it leaves nothing out.
  const before = await until(() => since(listed).find(renewsDetails));

  const [started, released] = [0, 1].map(() => Promise.withResolvers());
  const [refused, sweepTimes] = [new Set(), new Map()];
  tap.guard(async entry => {
    const request = parse(entry);
    const cluster = clusterOf(request);
    if (
      !refused.has(cluster) &&
      request.time < before.start + SAME_REFRESH_MS
    ) {
      return true;
    }
    if (refused.has(cluster) && isOverWindow(request) && !isNarrowed(request)) {
      sweepTimes.set(cluster, sweepTimes.get(cluster) ?? request.time);
    }
    if (sweepTimes.has(cluster)) {
      const isOfSweep = request.time === sweepTimes.get(cluster);
      if (isOfSweep && isNarrowed(request)) {
        return false;
      }
      await (isOfSweep ? started : released).promise;
    } else if (isNarrowed(request)) {
      refused.add(cluster);
      return false;
    }
    return true;
  });
  await until(() => sweepTimes.size === CLUSTERS.length);

  return {
    async run() {
      const [first, start] = [tap.requests.length, Date.now()];
      started.resolve();
      await until(() => since(first).length > 0);
      const queries = () => since(first)[0].queries;
      const isWhole = () => queries().length === queryCount;
      const time = Math.min(...sweepTimes.values());
      const stored = await untilStored(site, time, isWhole);
      return isWhole() ? { queries: queries(), ms: stored - start } : undefined;
    },
    release() {
      tap.guard();
      released.resolve();
    },
  };
}
