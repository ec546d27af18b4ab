import {
  createLedgerReader,
  createPrometheusClient,
  createPrometheusReader,
} from '@cluster-migration/collector';
import { meshOf } from '@cluster-migration/core';
import {
  createMetricsReader,
  faults,
  formatSeries,
  SIDES,
  startPrometheus,
  startVictoriaMetrics,
} from '@cluster-migration/simulator';
import { smallWorld } from '@cluster-migration/simulator/src/__testUtils__/smallWorld';
import { dailyRhythm } from '@cluster-migration/simulator/src/traffic/dailyRhythm';
import { playIstio } from './__testUtils__/istioWorld';
import { normalize } from './__testUtils__/metricsContractCounters';

const MINUTE = 60_000;
const SCRAPE = 6 * MINUTE;
const start = Date.parse('2026-03-04T10:12:00Z');
const steps = { start, end: start + 10 * SCRAPE, stepMs: 2 * SCRAPE };

const inOld = { cluster: 'old', namespace: 'default', calls: { orders: 5 } };
const clients = [
  { ...inOld, name: 'legacy', kind: 'Deployment' },
  {
    ...inOld,
    name: 'sync',
    kind: 'CronJob',
    schedule: '25,49 * * * *',
    runSeconds: 480,
  },
];
const orders = { name: 'orders', team: 'back' };

const servers = {};
let world;
let istio;

// An hour with a shift, an unmeshed caller, a backend that fails, and a CronJob's two runs.
beforeAll(async () => {
  const small = await smallWorld(
    { web: [['3d', 50]], orders: [['2d', 50]] },
    { clients },
  );
  const clusters = { old: small.clusters.old.api, new: small.clusters.new.api };
  const changes = {
    1: () => faults.unmeshedCaller(orders, 'legacy').cause({ clusters }),
    3: () => faults.stoppedProxy(orders, 'old').cause({ clusters }),
    5: () => faults.unmeshedCaller(orders, 'legacy').mend({ clusters }),
  };
  ({ world } = small);
  await world.advanceTo(start);

  const lines = [];
  for (let scrape = 1; world.now < steps.end; scrape++) {
    await changes[scrape]?.();
    await world.advanceTo(start + scrape * SCRAPE);
    // Off the edge of a step, on whose side Prometheus 2 and 3 disagree.
    const scrapedAt = world.now / 1000 - 1;
    for (const cluster of SIDES) {
      for (const counter of small.traffic.counters(cluster)) {
        lines.push(
          `${formatSeries(counter, { cluster })} ${counter.value} ${scrapedAt}`,
        );
      }
    }
  }
  istio = await playIstio(
    Array.from({ length: 11 }, (_, scrape) => start + scrape * SCRAPE),
  );
  const history = [...lines, ...istio.lines].join('\n');
  servers.Prometheus = await startPrometheus({ history });
  servers['Prometheus 2.34'] = await startPrometheus({
    history,
    command: 'prometheus-2.34',
  });
  servers.VictoriaMetrics = await startVictoriaMetrics({ history });
}, 120_000);

afterAll(() => Promise.all(Object.values(servers).map(it => it.stop())));

const readersOf = (server, cluster) => [
  createLedgerReader(
    createPrometheusClient({ url: servers[server].url, matchers: { cluster } }),
  ),
  world.readers('prod', cluster).ledger,
];

/** Each point as a line. Ids are each reader's own, and a 0 only says that the sidecar is measured. */
function linesOf(series) {
  const lines = series.flatMap(
    ({ sidecar: { workload, dueAt }, about, points }) =>
      points.map(({ time, value }) =>
        [
          workload.namespace,
          workload.kind,
          workload.name,
          dueAt,
          time,
          value ? [...Object.values(about), value] : 0,
        ].join(),
      ),
  );
  const measured = lines.map(line => line.split(',', 5).join());
  return [
    ...new Set(measured),
    ...lines.filter(line => !line.endsWith(',0')),
  ].sort();
}

describe.each(['Prometheus', 'Prometheus 2.34', 'VictoriaMetrics'])(
  '%s',
  server => {
    it.each([
      ['old', 'started'],
      ['old', 'requests'],
      ['old', 'gatewayErrors'],
      ['old', 'arrivals'],
      ['old', 'connections'],
      ['new', 'started'],
      ['new', 'requests'],
    ])(
      'answers as the simulator does in the %s cluster: %s',
      async (cluster, name) => {
        const [real, simulated] = await Promise.all(
          readersOf(server, cluster).map(reader => reader.series(name, steps)),
        );

        expect(
          real.some(({ points }) => points.some(({ value }) => value > 0)),
        ).toBe(true);
        expect(linesOf(simulated)).toEqual(linesOf(real));
      },
    );

    it('has observed the same steps as the simulator', async () => {
      const beyond = { ...steps, end: steps.end + 2 * steps.stepMs };
      const [real, simulated] = await Promise.all(
        readersOf(server, 'old').map(reader => reader.observed(beyond)),
      );

      expect(real).toHaveLength(5);
      expect(simulated).toEqual(real);
    });
  },
);

describe.each([
  [
    'old',
    'istio',
    ['started', 'requests', 'gatewayErrors', 'arrivals', 'connections'],
  ],
  ['new', 'istio-ambient', ['started', 'requests', 'gatewayErrors']],
])(
  "the simulated Istio's %s cluster, on Prometheus",
  (side, dataPlane, measures) => {
    const mesh = meshOf({ dataPlane });
    const settings = () => ({
      url: servers.Prometheus.url,
      matchers: { cluster: `istio-${side}` },
    });
    const window = { end: steps.end, seconds: (6 * SCRAPE) / 1000 };

    it.each(measures)(
      'gives the ledger what the simulator does: %s',
      async name => {
        const real = await createLedgerReader(
          createPrometheusClient(settings()),
          mesh.ledger,
        ).series(name, steps);
        const simulated = await istio.world
          .readers('pilot', side)
          .ledger.series(name, steps);

        expect(
          real.some(({ points }) => points.some(({ value }) => value > 0)),
        ).toBe(true);
        expect(linesOf(simulated)).toEqual(linesOf(real));
      },
    );

    it.each(['requests', 'responses', 'latency', 'callers', 'callerRequests'])(
      'answers %s as the simulator does',
      async name => {
        const real = await createPrometheusReader(settings(), mesh).query(
          name,
          window,
        );
        const simulated = await createMetricsReader(
          istio.stores[side],
          dataPlane,
        ).query(name, window);

        expect(real).not.toEqual([]);
        expect(normalize(simulated)).toEqual(normalize(real));
      },
    );

    it('counts each request once, although several proxies report it', async () => {
      const rows = await createPrometheusReader(settings(), mesh).query(
        'requests',
        window,
      );
      // `marketplace` runs half in each cluster, and calls `offers` 200 times a second on an average day.
      const sent =
        100 *
        window.seconds *
        dailyRhythm(window.end - window.seconds * 1000, window.end);
      const counted = rows
        .filter(({ anchor }) => anchor === 'offers')
        .reduce((sum, { count }) => sum + count, 0);

      expect(counted / sent).toBeCloseTo(1, 1);
    });
  },
);
