/* eslint-disable jest/no-export -- It is no test file of its own: it shares the servers. */
import {
  createLedgerReader,
  createPrometheusClient,
  createPrometheusReader,
} from '@cluster-migration/collector';
import { istio, istioAmbient } from '@cluster-migration/core';
import { createMetricsReader } from '@cluster-migration/simulator';
import {
  byWaypoint,
  host,
  podOf,
  proxy,
  reported,
  WAYPOINT,
} from './istioCounters';
import { istioScenarios } from './istioScenarios';
import {
  normalize,
  steady,
  storeOf,
  twice,
  WINDOW,
} from './metricsContractCounters';

const paired = istioScenarios.map(twice);

/** A counter without its durations. */
const requests = (...args: Parameters<typeof reported>) => reported(...args)[0];

/** Two pods of one name, as a StatefulSet has in turn. One is scraped on both of Envoy's ports. */
const onTwoPorts = {
  name: 'Istio: two ports',
  counters: ['10.0.0.1:15020', '10.0.0.1:15090', '10.0.0.2:15020'].map(
    instance => requests(host('orders-split'), steady(1), { instance }),
  ),
};

/** Ambient clusters in which a team's own waypoint is scraped, whether or not the anchors' is. */
const waypoints = [
  ['is not scraped', false, []],
  ['is idle', true, proxy(WAYPOINT)],
  [
    'is shared',
    true,
    [
      requests(host('orders-split'), steady(0), {
        ...byWaypoint('web'),
        ...podOf('shared', 'mesh'),
      }),
    ],
  ],
].map(([state, isScraped, counters]) => ({
  name: `Istio: the anchors' waypoint ${state}`,
  isScraped,
  counters: [
    ...proxy(podOf('waypoint', 'shop')),
    requests(host('web', 'shop'), steady(1), {
      ...byWaypoint('cart'),
      namespace: 'shop',
    }),
    ...counters,
  ],
}));

export const istioHistory = [
  ...istioScenarios,
  ...paired,
  onTwoPorts,
  ...waypoints,
];

const step = { start: WINDOW.end - 300_000, end: WINDOW.end, stepMs: 300_000 };

const named = part => istioScenarios.find(({ name }) => name.includes(part));

/** Holds Istio's queries to their contract, on servers that have `istioHistory`. */
export function describeIstioContract({ prometheus, oldest, victoria }) {
  const settings = (server, { name }) => ({
    url: server().url,
    matchers: { cluster: name },
  });
  const on =
    (server, mesh = istio) =>
    scenario =>
      createPrometheusReader(settings(server, scenario), mesh);

  describe.each([
    ['Istio on Prometheus', on(prometheus), istioScenarios],
    ['Istio on paired servers', on(prometheus), paired],
    ['Istio on Prometheus 2.34', on(oldest), istioScenarios],
    // It counts a series' first sample and a restart in a way of its own.
    ['Istio on VictoriaMetrics', on(victoria), istioScenarios.slice(0, 7)],
    [
      'Istio in the simulator',
      ({ counters }) => createMetricsReader(storeOf(counters), 'istio'),
      istioScenarios,
    ],
  ])('%s', (_, readerFor, cases) => {
    it.each(cases)('$name', async scenario => {
      const reader = readerFor(scenario);
      for (const [query, rows] of Object.entries(scenario.answers)) {
        expect([query, normalize(await reader.query(query, WINDOW))]).toEqual([
          query,
          normalize(rows),
        ]);
      }
      const plaintext = await reader.query('plaintext', WINDOW);
      expect(
        Object.fromEntries(plaintext.map(it => [it.pod, Math.round(it.count)])),
      ).toEqual(scenario.plaintext ?? {});
      expect(await reader.isMeasured(WINDOW)).toBe(scenario.isMeasured ?? true);
    });
  });

  it('Istio in ambient mode counts alike, but sees no caller outside the mesh', async () => {
    const scenario = named('a waypoint, with');
    const reader = on(prometheus, istioAmbient)(scenario);

    expect(normalize(await reader.query('requests', WINDOW))).toEqual(
      normalize(scenario.answers.requests),
    );
    await expect(reader.query('plaintext', WINDOW)).rejects.toThrow(/ztunnel/);
  });

  describe.each([
    ['Prometheus', prometheus],
    ['VictoriaMetrics', victoria],
  ])('on %s', (_, server) => {
    it('Istio counts a proxy once that is scraped on two ports', async () => {
      const rows = await on(server)(onTwoPorts).query('requests', WINDOW);

      expect(normalize(rows)).toMatchObject([{ count: 600 }]);
    });

    it.each(waypoints)('$name', async scenario => {
      const observed = await createLedgerReader(
        createPrometheusClient(settings(server, scenario)),
        istioAmbient.ledger,
      ).observed(step);
      const reader = on(server, istioAmbient)(scenario);

      expect(await reader.isMeasured(WINDOW)).toBe(scenario.isScraped);
      expect(observed).toEqual(scenario.isScraped ? [WINDOW.end] : []);
    });
  });

  it.each(['requests', 'responses', 'latency', 'callerRequests'])(
    'Istio answers %s for exactly the anchors asked about',
    async query => {
      const scenario = named('a waypoint, with');
      const ask = async anchors =>
        normalize(await on(prometheus)(scenario).query(query, WINDOW, anchors));

      expect(await ask(['cart', 'orders', '"}', '('])).toEqual(
        normalize(scenario.answers[query]),
      );
      expect(await ask(['order', 'rders', '.*', 'x|orders', ''])).toEqual([]);
    },
  );

  describe.each([
    ['Prometheus', prometheus, it => it],
    ['paired servers', prometheus, twice],
    ['Prometheus 2.34', oldest, it => it],
    ['VictoriaMetrics', victoria, it => it],
  ])("Istio's ledger on %s", (_, server, copy) => {
    const ledgerOf = part =>
      createLedgerReader(
        createPrometheusClient(settings(server, copy(named(part)))),
        istio.ledger,
      );

    // A steady counter stands at 5295 times its rate.
    // prettier-ignore
    it.each([
      ['an import', 'requests', [`Deployment cart: orders orders-split ${3 * 5295}`, 'Deployment cart: orders orders-to-old 5295']],
      ['no route', 'requests', [`Deployment cart: orders orders ${7 * 5295}`]],
      ['failures', 'gatewayErrors', [`Deployment cart: orders orders-to-new ${2 * 5295}`]],
      ['a CronJob', 'requests', [`CronJob sync due ${29540100 * 60_000}: orders orders-split 3`, 'Deployment cart: orders orders-split 5295']],
      ['no longer', 'requests', ['Deployment cart: orders orders 5295', `Deployment public-istio: orders orders ${9 * 5295}`, 'Workload cart: orders orders-split 500']],
      ['no longer', 'started', ['Deployment waypoint: 1700000000', 'Workload cart: 1700000000']],
      ['outside', 'arrivals', ['false 0', 'false 1', `false ${2 * 5295}`, `true ${5 * 5295}`].map(it => `Deployment orders: ${it}`)],
      ['outside', 'connections', ['Deployment orders: true 2']],
      ['born', 'arrivals', []],
    ])('reads %s: %s', async (part, measure, expected) => {
      const lines = (await ledgerOf(part).series(measure, step)).map(
        ({ sidecar: { workload, dueAt }, about, points }) =>
          `${workload.kind} ${workload.name}${dueAt ? ` due ${dueAt}` : ''}: ${[...Object.values(about), points[0].value].join(' ')}`,
      );

      expect(lines.sort()).toEqual(expected);
    });

    it.each([
      ['born', [WINDOW.end]],
      ['outside', []],
      ['failures', []],
    ])('observes %s at %j', async (part, times) => {
      expect(await ledgerOf(part).observed(step)).toEqual(times);
    });
  });
}
