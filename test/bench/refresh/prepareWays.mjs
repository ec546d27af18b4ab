import { CLUSTERS } from '../estate/estateOf.mjs';
import { requireSource } from '../estate/requireSource.mjs';
import { ask } from './ask.mjs';

const { linkerd } = requireSource('@cluster-migration/core');

const METRIC = 'outbound_http_route_backend';
const RANGE = '300s';
/** Each way of asking is repeated until it has covered this many apps, which evens out garbage collection. */
const APPS_ASKED = { perApp: 1000, grouped: 3000 };
const FEWEST_GROUPED_ROUNDS = 3;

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

/**
 * The ways of asking for one window's split, errors and latency: the `baseline` has one for each
 * figure, and `grouped` is the product's. Each is `{ jobs, rounds }`, and covers all apps in a round.
 */
export async function prepareWays({ apps, prometheus, addBuckets }) {
  const now = Date.now();
  await addBuckets(now);

  const toJob = query => async () => {
    const body = { query, time: now / 1000 };
    if (!(await ask(prometheus.url, body)).includes('"metric"')) {
      throw new Error(`An empty result would be cheap: ${query}`);
    }
  };
  const repeated = (queries, appsAsked, fewest = 1) => {
    const rounds = Math.max(Math.ceil(appsAsked / apps.length), fewest);
    return { rounds, jobs: Array(rounds).fill(queries.map(toJob)).flat() };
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
  return {
    baseline: Object.fromEntries(
      Object.keys(each[0]).map(figure => [
        figure,
        repeated(
          each.map(it => it[figure]),
          APPS_ASKED.perApp,
        ),
      ]),
    ),
    grouped: repeated(grouped, APPS_ASKED.grouped, FEWEST_GROUPED_ROUNDS),
  };
}

/** What a round of the baseline costs, as Flagger asks and with means in place of its quantiles. */
export const sumBaseline = ({ split, errors, quantile, mean }) => ({
  flagger: split + errors + quantile,
  withMean: split + errors + mean,
});
