import { quantile } from '../quantile.mjs';
import { INTERVALS } from './measureSteady.mjs';
import { queryCountsOf } from './refreshesIn.mjs';

const whole = value => Math.round(value).toLocaleString('en');
const times = ratio => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;
const megabytes = bytes => `${whole(bytes / 1e6)} MB`;

const added = ({ steady: { memory } }, kind) =>
  memory.now[kind] - memory.atStart[kind];

/** The numbers of queries that one cluster's refreshes took. */
function queriesOf({ steady }) {
  const counts = new Set(queryCountsOf(steady.refreshes));
  return [...counts].sort((a, b) => a - b).join(', ');
}

/** What else was asked, for each refresh: these requests follow clocks of their own. */
function otherRequests({ steady }) {
  const { requests, refreshes, seconds } = steady;
  const count = pattern => requests.filter(it => pattern.test(it.path)).length;
  const [queries, watches, pages] = [/\/query/, /watch=/, /continue=/].map(
    count,
  );
  const ofLedger = queries - refreshes.flatMap(it => it.queries).length;
  const each = number => (number / refreshes.length).toFixed(1);
  return {
    // Watches are renewed at their real pace.
    fixed: `${each(Math.max(ofLedger, 0))} queries, ${((watches * INTERVALS.metrics) / seconds).toFixed(0)} watches, ${each(requests.length - queries - watches - pages)} others`,
    pages: each(pages),
  };
}

/** The longest that each figure went without being read again, in seconds at the default pace. */
function freshness({ steady: { refreshes, firstAt, haste } }) {
  const gap = (isRead, ...earlier) => {
    const starts = [
      ...earlier,
      ...refreshes.filter(isRead).map(it => it.start),
    ];
    const gaps = starts.slice(1).map((start, nth) => start - starts[nth]);
    return `${10 * Math.round((Math.max(...gaps) * haste) / 10_000)} s`;
  };
  return [
    gap(() => true),
    gap(it => it.hasDetails),
    gap(it => it.hasWholeSplit),
    gap(it => it.isSweep, firstAt),
  ].join('; ');
}

/**
 * The rows of one size, as `{ measure, figure }`, with `target` and `holds` where there is a target.
 *
 * @param smallest - The result that this one is held against.
 */
export function rowsOf(result, smallest) {
  const { size, steady, prometheus, sweeps } = result;
  const median = of => quantile(sweeps.map(of), 0.5);
  const less = (ms, than) =>
    `${times(than / ms)} less (${whole(ms)} ms against ${whole(than)})`;
  const saving = (measure, ms, { flagger, withMean }, least) => [
    {
      measure,
      figure: less(ms, flagger),
      target: `At least ${least}× less`,
      holds: flagger / ms >= least,
    },
    {
      measure: `${measure}, against per-app means instead of quantiles`,
      figure: less(ms, withMean),
    },
  ];
  const withGrowth = (figure, ratio) =>
    figure + (result === smallest ? '' : ` (${times(ratio)})`);
  const grown = (measure, figure, ratio) => ({
    measure,
    figure: withGrowth(figure, ratio),
    target: 'At most 12× for ten times the apps',
    holds: ratio <= 12 ** Math.log10(size / smallest.size),
  });
  const growth = (measure, of, format) =>
    grown(measure, format(of(result)), of(result) / of(smallest));
  const sweepMs = median(it => it.ms);
  const overBare = median(it => it.ms / it.bareMs);
  const inMs = ms => `${whole(ms)} ms`;
  const others = otherRequests(result);

  return [
    {
      measure: 'Queries in a refresh, for each cluster',
      figure: queriesOf(result),
      target: 'The same at any size',
      holds: queriesOf(result) === queriesOf(smallest),
    },
    {
      measure: 'Other upstream requests, for each refresh',
      figure: others.fixed,
    },
    {
      measure: 'Further pages of Kubernetes lists, for each refresh',
      figure: others.pages,
    },
    ...saving(
      'Prometheus CPU for all splits, errors and latencies',
      prometheus.grouped,
      prometheus,
      3,
    ),
    ...saving(
      'Prometheus CPU in steady running, for each refresh',
      steady.prometheusMs,
      steady.baseline,
      10,
    ),
    {
      measure:
        "Read every: active apps' split; their errors and latency; every split; the rest",
      figure: freshness(result),
    },
    {
      measure: 'A sweep until it is stored, against its bare queries',
      figure: `${times(overBare)} (${inMs(sweepMs)} against ${whole(median(it => it.bareMs))})`,
      target: 'At most 1.5×',
      holds: overBare <= 1.5,
    },
    grown(
      'Time of a sweep',
      inMs(sweepMs),
      median(it => it.ms / it.smallestMs),
    ),
    {
      measure: 'Time of its bare queries',
      figure: withGrowth(
        inMs(median(it => it.bareMs)),
        median(it => it.bareMs / it.smallestBareMs),
      ),
    },
    growth(
      'Backend CPU in steady running, for each refresh',
      it => it.steady.backendMs,
      inMs,
    ),
    growth('Added heap', it => added(it, 'heapUsed'), megabytes),
    {
      measure: 'Added resident memory',
      figure: megabytes(added(result, 'rss')),
      target: 'At most 300 MB at 1,000 apps',
      holds: size > 1000 || added(result, 'rss') <= 300e6,
    },
    {
      measure: 'Longest delay of the event loop; longest garbage collection',
      figure: `${inMs(steady.longestDelayMs)}; ${inMs(steady.longestCollectionMs)}`,
    },
  ];
}
