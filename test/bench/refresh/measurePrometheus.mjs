import { CLUSTERS } from '../estate/estateOf.mjs';
import { requireSource } from '../estate/requireSource.mjs';
import { ask } from './ask.mjs';
import { cpuOf } from './cpuOf.mjs';

const { linkerd } = requireSource('@cluster-migration/core');

const METRIC = 'outbound_http_route_backend';
const RANGE = '300s';
/** Each way of asking is repeated until it has covered this many apps, which evens out garbage collection. */
const APPS_ASKED = { perApp: 1000, grouped: 3000 };
const FEWEST_GROUPED_ROUNDS = 3;
/** The ways take turns this often, so that a drift in the machine's speed falls on all alike. */
const TURNS = 18;

/** One app's figures for each side, in the forms of Flagger's own success rate and duration. */
function perApp(app, cluster) {
  const rate = (name, by = '', only = '') =>
    `sum by (backend_name${by}) (rate(${METRIC}_${name}{cluster="${cluster}",parent_namespace="default",parent_name="${app.name}"${only}}[${RANGE}]))`;
  const statuses = 'response_statuses_total';
  const duration = 'response_duration_seconds';
  return {
    split: rate('requests_total'),
    errors: `${rate(statuses, '', ',http_status!~"5..|",error=""')} / ${rate(statuses)} * 100`,
    quantile: `histogram_quantile(0.99, ${rate(`${duration}_bucket`, ', le')})`,
    mean: `${rate(`${duration}_sum`)} / ${rate(`${duration}_count`)}`,
  };
}

/** The milliseconds of processor time that each way's `jobs` take, divided by its `rounds`. */
async function costInTurns(pid, ways) {
  const costs = {};
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, { jobs, rounds }] of Object.entries(ways)) {
      const cut = nth => Math.round((jobs.length * nth) / TURNS);
      const before = cpuOf(pid);
      for (const job of jobs.slice(cut(turn), cut(turn + 1))) {
        await job();
      }
      costs[name] = (costs[name] ?? 0) + (cpuOf(pid) - before) / rounds;
    }
  }
  return costs;
}

/**
 * Prometheus's processor time for one refresh of split, errors and latency, in milliseconds:
 * `grouped` as the product asks, `flagger` for each app, and `withMean` for each app without buckets.
 * `steady` is for all that steady running asked, for each of its refreshes. Nothing else may be asking it.
 */
export async function measurePrometheus(estate, steady) {
  const { apps, prometheus } = estate;
  const now = Date.now();
  await estate.keepCurrentFor(0);
  await estate.addBuckets(now);

  const askNow = query => async () => {
    const body = { query, time: now / 1000 };
    if (!(await ask(prometheus.url, { body })).includes('"metric"')) {
      throw new Error(`An empty result would be cheap: ${query}`);
    }
  };
  const repeated = (queries, appsAsked, fewest = 1) => {
    const rounds = Math.max(Math.ceil(appsAsked / apps.length), fewest);
    return { rounds, jobs: Array(rounds).fill(queries.map(askNow)).flat() };
  };

  const each = apps.flatMap(app =>
    CLUSTERS.filter(cluster => app.callers.some(it => it.home === cluster)).map(
      cluster => perApp(app, cluster),
    ),
  );
  const grouped = CLUSTERS.flatMap(cluster =>
    ['requests', 'responses', 'latency'].map(name =>
      linkerd.queries[name].promql({
        matchers: [`cluster="${cluster}"`],
        range: RANGE,
      }),
    ),
  );
  const { split, errors, quantile, mean, ...ours } = await costInTurns(
    prometheus.server.pid,
    {
      ...Object.fromEntries(
        Object.keys(each[0]).map(figure => [
          figure,
          repeated(
            each.map(it => it[figure]),
            APPS_ASKED.perApp,
          ),
        ]),
      ),
      grouped: repeated(grouped, APPS_ASKED.grouped, FEWEST_GROUPED_ROUNDS),
      steady: {
        rounds: steady.refreshes.length,
        jobs: steady.asked.map(request => () => ask(prometheus.url, request)),
      },
    },
  );
  return {
    ...ours,
    flagger: split + errors + quantile,
    withMean: split + errors + mean,
  };
}
