import { CLUSTERS } from '../estate/estateOf.mjs';
import { requireSource } from '../estate/requireSource.mjs';
import { cpuOf } from './cpuOf.mjs';

const { linkerd } = requireSource('@cluster-migration/core');

const METRIC = 'outbound_http_route_backend';
const RANGE = '300s';
/** Each way of asking is repeated until it has covered this many apps, which evens out garbage collection. */
const APPS_ASKED = { perApp: 500, grouped: 3000 };

/** Resolves to the body, unparsed. Rejects on an empty result, which would be cheap. */
export async function ask(url, body, { mayBeEmpty = false } = {}) {
  const reply = await fetch(`${url}/api/v1/query`, {
    method: 'POST',
    body: new URLSearchParams(body),
  });
  const bytes = Buffer.from(await reply.arrayBuffer());
  if (!reply.ok || (!mayBeEmpty && !bytes.includes('"metric"'))) {
    throw new Error(`Prometheus answered ${bytes} to ${JSON.stringify(body)}`);
  }
}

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
 * Prometheus's processor time for one refresh of split, errors and latency, in milliseconds:
 * `grouped` as the product asks, `flagger` for each app, and `withMean` for each app without buckets.
 * Nothing else may be asking it.
 */
export async function measurePrometheus({ apps, prometheus }) {
  const cost = async (queries, appsAsked) => {
    const rounds = Math.ceil(appsAsked / apps.length);
    const before = cpuOf(prometheus.server.pid);
    for (let round = 0; round < rounds; round++) {
      for (const query of queries) {
        await ask(prometheus.url, { query });
      }
    }
    return (cpuOf(prometheus.server.pid) - before) / rounds;
  };

  const each = apps.flatMap(app =>
    CLUSTERS.filter(cluster => app.callers.some(it => it.home === cluster)).map(
      cluster => perApp(app, cluster),
    ),
  );
  const costs = {};
  for (const figure of Object.keys(each[0])) {
    const queries = each.map(it => it[figure]);
    costs[figure] = await cost(queries, APPS_ASKED.perApp);
  }
  const grouped = CLUSTERS.flatMap(cluster =>
    ['requests', 'responses', 'latency'].map(name =>
      linkerd.queries[name].promql({
        matchers: [`cluster="${cluster}"`],
        range: RANGE,
      }),
    ),
  );
  return {
    grouped: await cost(grouped, APPS_ASKED.grouped),
    flagger: costs.split + costs.errors + costs.quantile,
    withMean: costs.split + costs.errors + costs.mean,
  };
}
