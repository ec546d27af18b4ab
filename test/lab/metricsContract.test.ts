import { createPrometheusReader } from '@cluster-migration/collector';
import {
  createMetricsReader,
  startPrometheus,
} from '@cluster-migration/simulator';
import {
  normalize,
  openMetrics,
  storeOf,
  WINDOW,
} from './__testUtils__/metricsContractCounters';
import { scenarios } from './__testUtils__/metricsContractScenarios';

let prometheus;

beforeAll(async () => {
  // One server holds every scenario, so each also shows that `matchers` keep the others out.
  prometheus = await startPrometheus({ history: openMetrics(scenarios) });
}, 120_000);

afterAll(() => prometheus?.stop());

const readers = {
  'the product on Prometheus': ({ name }) =>
    createPrometheusReader({
      url: prometheus.url,
      matchers: { cluster: name },
    }),
  'the simulator': ({ counters }) => createMetricsReader(storeOf(counters)),
};

describe.each(Object.entries(readers))('%s', (_, readerFor) => {
  describe.each(scenarios)('$name', scenario => {
    it.each(['requests', 'responses', 'latency', 'callers'])(
      'answers %s',
      async query => {
        const rows = await readerFor(scenario).query(query, WINDOW);

        expect(normalize(rows)).toEqual(normalize(scenario[query] ?? []));
      },
    );

    it('tells whether the mesh is measured', async () => {
      expect(await readerFor(scenario).isMeasured(WINDOW)).toBe(
        scenario.isMeasured ?? true,
      );
    });
  });
});
