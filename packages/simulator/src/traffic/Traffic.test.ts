import { smallWorld, totalFor } from '../__testUtils__/smallWorld';
import { REQUESTS, STATUSES } from '../metrics/Series';
import { CROSSING_MS } from './answer';

const withOutcome = (rows, outcome) =>
  rows.filter(row => row.outcome === outcome);
const total = rows => rows.reduce((sum, { count }) => sum + count, 0);
const deployment = (namespace, name) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { namespace, name },
});

describe('traffic', () => {
  it('follows the weights, and comes from each cluster as the caller is split', async () => {
    const { world, measure } = await smallWorld({
      orders: [['2d', 20]],
      web: [['1d', 25]],
    });
    const inOld = await measure('old', 'requests');
    const inNew = await world
      .readers('prod', 'new')
      .metrics.query('requests', { end: world.now, seconds: 60 });

    expect(totalFor(inOld, 'orders-to-new') / total(inOld)).toBeCloseTo(0.2, 1);
    expect(totalFor(inNew, 'orders') / total(inNew)).toBeCloseTo(0.2, 1);
    expect(total(inNew) / total([...inOld, ...inNew])).toBeCloseTo(0.25, 1);
  });

  it('follows the live route, not Git', async () => {
    const { clusters, route, measure } = await smallWorld({
      orders: [['2d', 20]],
    });
    await clusters.old.api.patch(
      {
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
        kind: 'Kustomization',
        metadata: { namespace: 'flux-system', name: 'migration-back' },
      },
      { spec: { suspend: true } },
    );
    const backendRefs = [
      { name: 'orders' },
      { name: 'orders-to-new', weight: 3 },
    ];
    await clusters.old.api.patch(route('old'), {
      spec: { rules: [{ backendRefs }] },
    });
    const split = await measure('old', 'requests');
    expect(totalFor(split, 'orders-to-new') / total(split)).toBeCloseTo(
      0.75,
      1,
    );

    await clusters.old.api.remove(route('old'));
    const unrouted = (await measure('old', 'requests')).filter(
      ({ count }) => count > 0,
    );
    expect(unrouted).toMatchObject([
      { route: null, backend: { name: 'orders' } },
    ]);
  });

  it('gives a backend at weight 0 a request counter at 0, and nothing else', async () => {
    const { traffic } = await smallWorld({});
    const counters = traffic
      .counters('old')
      .filter(({ labels }) => labels.backend_name === 'orders-to-new');

    expect(counters.map(({ name, value }) => [name, value])).toEqual([
      [REQUESTS, 0],
      [REQUESTS, 0],
    ]);
  });

  it("has Linkerd's labels", async () => {
    const { traffic } = await smallWorld({ orders: [['2d', 20]] });
    const counter = traffic
      .counters('old')
      .find(
        ({ name, labels }) =>
          name === STATUSES && labels.backend_name === 'orders-to-new',
      );

    expect(counter.labels).toEqual({
      parent_group: 'core',
      parent_kind: 'Service',
      parent_namespace: 'default',
      parent_name: 'orders',
      parent_port: '80',
      parent_section_name: '',
      route_group: 'gateway.networking.k8s.io',
      route_kind: 'HTTPRoute',
      route_namespace: 'default',
      route_name: 'orders-migration',
      backend_group: 'core',
      backend_kind: 'Service',
      backend_namespace: 'default',
      backend_name: 'orders-to-new',
      backend_port: '80',
      backend_section_name: '',
      http_status: '200',
      error: '',
      namespace: 'default',
      workload_ns: 'default',
      control_plane_ns: 'linkerd',
      deployment: 'web',
      pod: expect.stringMatching(/^web-\w{10}-\w{5}$/),
      pod_template_hash: expect.any(String),
      app: 'web',
    });
  });

  it('charges for a crossing, and fails only on the side of a bad release', async () => {
    const { measure } = await smallWorld({
      orders: [
        ['2d', 50],
        ['1h', { releaseFailing: 0.3 }],
      ],
    });
    const latency = await measure('old', 'latency');
    const meanMs = backend =>
      (1000 * totalFor(latency, backend, 'seconds')) /
      totalFor(latency, backend);
    const responses = await measure('old', 'responses');
    const failing = backend =>
      totalFor(withOutcome(responses, 'failure'), backend) /
      totalFor(responses, backend);

    expect(meanMs('orders')).toBeCloseTo(20, 0);
    expect(meanMs('orders-to-new')).toBeCloseTo(20 + CROSSING_MS, 0);
    expect(failing('orders')).toBeLessThan(0.002);
    expect(failing('orders-to-new')).toBeCloseTo(0.3, 1);
  });

  it('passes over a backend without endpoints, but not a proxy whose far side has none', async () => {
    const { clusters, measure } = await smallWorld({
      orders: [['2d', 50]],
      web: [['1d', 50]],
    });
    await clusters.old.api.patch(deployment('default', 'orders'), {
      spec: { replicas: 0 },
    });

    const inOld = await measure('old', 'requests');
    expect(totalFor(inOld, 'orders')).toBe(0);
    const inNew = await measure('new', 'responses');
    expect(
      totalFor(withOutcome(inNew, 'failure'), 'orders-to-old') / total(inNew),
    ).toBeCloseTo(0.5, 1);
    expect(totalFor(withOutcome(inNew, 'success'), 'orders-to-old')).toBe(0);
  });

  it("fails a missing Service's share, without its name", async () => {
    const { merge, wait, measure } = await smallWorld({ web: [['1d', 100]] });
    merge({ web: 100, orders: 30 });
    await wait(10);
    const responses = await measure('new', 'responses');

    expect(
      totalFor(withOutcome(responses, 'failure'), null) / total(responses),
    ).toBeCloseTo(0.3, 1);
  });

  it('leaves the anchor alone once a caller uses the direct name', async () => {
    const { traffic, measure } = await smallWorld({
      web: [['3d', 100]],
      orders: [
        ['2d', 100],
        ['1d', 'called-directly'],
      ],
    });

    expect(await measure('new', 'callers')).toEqual([]);
    expect(traffic.counters('new').map(({ labels }) => labels)).toContainEqual(
      expect.objectContaining({
        parent_namespace: 'back',
        parent_name: 'orders',
        route_kind: 'default',
      }),
    );
  });

  it("shows a CronJob's pod only while it runs, and with no owner label", async () => {
    const cronJob = {
      name: 'sync',
      kind: 'CronJob',
      cluster: 'old',
      namespace: 'default',
      schedule: '5 * * * *',
      runSeconds: 30,
      calls: { orders: 10 },
    };
    const { world, traffic, wait } = await smallWorld(
      {},
      { clients: [cronJob] },
    );
    const pods = () =>
      traffic
        .counters('old')
        .map(({ labels }) => labels)
        .filter(({ app }) => app === 'sync');
    const dueAt = Date.parse('2026-03-04T10:05:00Z');

    await world.advanceTo(dueAt);
    expect(pods()).toEqual([]);
    await wait(10);
    const job = `sync-${dueAt / 60_000}`;
    expect(pods()[0]).toMatchObject({
      job_name: job,
      batch_kubernetes_io_job_name: job,
    });
    expect(
      ['cronjob', 'k8s_job', 'deployment'].filter(label => label in pods()[0]),
    ).toEqual([]);
    await wait(20);
    await wait(10);
    expect(pods()).toEqual([]);
  });

  it('is the same for the same seed, and differs for another', async () => {
    const values = async seed =>
      (await smallWorld({ orders: [['2d', 20]] }, { seed })).traffic
        .counters('old')
        .map(({ value }) => value);

    expect(await values(1)).toEqual(await values(1));
    expect(await values(1)).not.toEqual(await values(2));
  });
});
