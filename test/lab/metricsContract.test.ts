import {
  createLedgerReader,
  createPrometheusClient,
  createPrometheusReader,
} from '@cluster-migration/collector';
import { QUERY_NAMES } from '@cluster-migration/core';
import {
  createMetricsReader,
  formatSeries,
  startPrometheus,
  startVictoriaMetrics,
} from '@cluster-migration/simulator';
import {
  describeEdgeContract,
  edgeHistory,
} from './__testUtils__/edgeContract';
import {
  describeIstioContract,
  istioHistory,
} from './__testUtils__/istioContract';
import {
  labels as labelsOf,
  normalize,
  openMetrics,
  requests,
  steady,
  storeOf,
  twice,
  WINDOW,
} from './__testUtils__/metricsContractCounters';
import { inboundScenarios } from './__testUtils__/metricsContractInbound';
import { scenarios as outboundScenarios } from './__testUtils__/metricsContractScenarios';
import { asVictoriaMetricsCounts } from './__testUtils__/metricsContractVictoria';

const scenarios = [...outboundScenarios, ...inboundScenarios];

const paired = scenarios.map(twice);

const withoutTls = {
  name: 'two kinds of plaintext',
  counters: ['true', 'no_identity', 'disabled'].map(tls => ({
    name: 'inbound_http_authz_allow_total',
    labels: { namespace: 'default', pod: 'a', srv_port: '80', tls },
    samples: steady(1),
  })),
};

let prometheus;
let oldest;
let victoria;

beforeAll(async () => {
  // One server holds every scenario, so each also shows that `matchers` keep the others out.
  const history = openMetrics([
    ...scenarios,
    ...paired,
    withoutTls,
    ...istioHistory,
    ...edgeHistory,
  ]);
  prometheus = await startPrometheus({ history });
  oldest = await startPrometheus({ history, command: 'prometheus-2.34' });
  victoria = await startVictoriaMetrics({ history });
}, 120_000);

afterAll(() =>
  Promise.all([prometheus, oldest, victoria].map(it => it?.stop())),
);

const readerOn = ({ url }, cluster) =>
  createPrometheusReader({ url, matchers: { cluster } });
const onPrometheus = ({ name }) => readerOn(prometheus, name);

describe.each([
  ['the product on Prometheus', onPrometheus, scenarios],
  ['the product on paired servers', onPrometheus, paired],
  [
    'the product on Prometheus 2.34',
    ({ name }) => readerOn(oldest, name),
    scenarios,
  ],
  [
    'the product on VictoriaMetrics',
    ({ name }) => readerOn(victoria, name),
    [...scenarios, ...paired].map(asVictoriaMetricsCounts),
  ],
  [
    'the simulator',
    ({ counters }) => createMetricsReader(storeOf(counters)),
    scenarios,
  ],
])('%s', (_, readerFor, cases) => {
  describe.each(cases)('$name', scenario => {
    it.each(QUERY_NAMES.filter(query => query !== 'callerRequests'))(
      'answers %s',
      async query => {
        const rows = await readerFor(scenario).query(query, WINDOW);

        expect(normalize(rows)).toEqual(normalize(scenario[query] ?? []));
      },
    );

    it('breaks the requests down by caller', async () => {
      const rows = await readerFor(scenario).query('callerRequests', WINDOW);

      expect(normalize(rows)).toEqual(
        normalize(
          scenario.callerRequests ??
            (scenario.requests ?? []).map(row => ({
              ...row,
              caller: scenario.callers[0].caller,
            })),
        ),
      );
    });

    it('tells an idle pod from one that is not measured', async () => {
      const rows = await readerFor(scenario).query('plaintext', WINDOW);

      expect(new Set(rows.map(({ pod }) => pod))).toEqual(
        new Set(scenario.measuredPods),
      );
    });

    it('tells whether the mesh is measured', async () => {
      expect(await readerFor(scenario).isMeasured(WINDOW)).toBe(
        scenario.isMeasured ?? true,
      );
    });
  });
});

describe.each([
  ['Prometheus', () => prometheus],
  ['Prometheus 2.34', () => oldest],
  ['VictoriaMetrics', () => victoria],
])('%s, asked about some anchors', (_, server) => {
  const ask = async (query, anchors?) =>
    normalize(
      await readerOn(server(), scenarios[0].name).query(query, WINDOW, anchors),
    );

  it.each(['requests', 'responses', 'latency', 'callerRequests'])(
    'answers %s for exactly those',
    async query => {
      const all = await ask(query);
      expect(all).not.toEqual([]);

      expect(await ask(query, ['cart', 'orders', '"}', '('])).toEqual(all);
      expect(
        await ask(query, ['order', 'rders', '.*', 'x|orders', 'orders\n', '']),
      ).toEqual([]);
      expect(await ask(query, [])).toEqual([]);
    },
  );
});

const servers = {
  prometheus: () => prometheus,
  oldest: () => oldest,
  victoria: () => victoria,
};
describeIstioContract(servers);
describeEdgeContract(servers);

it("VictoriaMetrics gives the ledger one series of a pod's plaintext, since a second would pass for growth", async () => {
  const { url } = victoria;
  const series = await createLedgerReader(
    createPrometheusClient({ url, matchers: { cluster: withoutTls.name } }),
  ).series('arrivals', {
    start: WINDOW.end - 300_000,
    end: WINDOW.end,
    stepMs: 300_000,
  });

  expect(series.map(({ about }) => about.meshed).sort()).toEqual([false, true]);
});

it('VictoriaMetrics answers for the present, which by default it holds back for 30 seconds', async () => {
  const end = Date.now();
  const series = formatSeries(requests(labelsOf()), { cluster: 'present' });
  // All of 40 requests came in the last 10 seconds.
  const body = Array.from(
    { length: 90 },
    (_, step) =>
      `${series} ${step ? 1000 : 1040} ${end - 1000 - step * 9000}\n`,
  ).join('');
  await fetch(`${victoria.url}/api/v1/import/prometheus`, {
    method: 'POST',
    body,
  });
  await fetch(`${victoria.url}/internal/force_flush`);

  expect(
    await readerOn(victoria, 'present').query('requests', { ...WINDOW, end }),
  ).toMatchObject([{ count: 40 }]);
});
