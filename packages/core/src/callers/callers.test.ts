import { unavailable } from '../facts';
import {
  fact,
  registry,
  routes,
  rows,
  scenario,
} from '../status/__testUtils__/scenario';

const LEGACY = 'orders.default.svc.cluster.local';
const DIRECT = 'orders.shop.svc.cluster.local';

const calledBy = (...callers) => ({
  callers: rows(
    callers.map(([namespace, name]) => ({
      anchor: 'orders',
      caller: { namespace, kind: 'Deployment', name },
    })),
  ),
});
const pods = (...counts) =>
  fact(counts.map(count => ({ service: 'orders', count })));
const entry = (app, owner, more = {}) => ({
  app,
  annotated: false,
  entityRef: `component:default/${app}`,
  ownerRef: `group:default/${owner}`,
  dependsOn: [],
  ...more,
});

describe('advice', () => {
  const adviceIn = ({ old = {}, new: inNew = {}, ...rest }) =>
    scenario({
      ...rest,
      old: { ...calledBy(['default', 'web']), ...old },
      new: { ...calledBy(['shop', 'web']), ...inNew },
    })
      .callersOf('orders')
      .map(({ cluster, advice }) => [cluster, advice.action, advice.address]);

  it.each([
    ['while it is shifting', { weight: 90, old: { endpoints: pods(0) } }],
    [
      'while the old workload runs',
      { weight: 100, old: { endpoints: pods(0, 2) } },
    ],
    [
      'when the anchor has no slices',
      { weight: 100, old: { endpoints: pods() } },
    ],
    [
      'when the endpoints cannot be read',
      { weight: 100, old: { endpoints: unavailable('Down.', pods(0)) } },
    ],
    [
      'when a rollback is on its way',
      { weight: 100, registry: registry(50), old: { endpoints: pods(0) } },
    ],
  ])('is the legacy name for everyone %s', (_, overrides) => {
    expect(adviceIn(overrides)).toEqual([
      ['old', 'keep-legacy-name', LEGACY],
      ['new', 'keep-legacy-name', LEGACY],
    ]);
  });

  it('is the direct name in the new cluster alone once the old workload is retired', () => {
    expect(adviceIn({ weight: 100, old: { endpoints: pods(0) } })).toEqual([
      ['old', 'keep-legacy-name', LEGACY],
      ['new', 'use-direct-name', DIRECT],
    ]);
  });

  it('is to restore a pruned shim that the old cluster still needs', () => {
    expect(
      adviceIn({
        registry: registry({ state: 'direct' }),
        old: routes(),
        new: routes(),
      }),
    ).toEqual([
      ['old', 'restore-shim', LEGACY],
      ['new', 'use-direct-name', DIRECT],
    ]);
  });
});

it('gives no count of callers while none is known and a cluster cannot be asked', () => {
  expect(scenario().app('orders').callerCount).toBe(0);
  expect(
    scenario({ new: { callers: unavailable('Down.') } }).app('orders')
      .callerCount,
  ).toBeNull();
});

it("finds a caller's team in the registry, by its namespace, or in the catalog", () => {
  const evaluation = scenario({
    catalog: fact([
      entry('invoices', 'ledger-team'),
      entry('reports', 'insights'),
    ]),
    old: calledBy(
      ['default', 'payments'],
      ['default', 'invoices'],
      ['default', 'reports'],
      ['monitoring', 'orders'],
    ),
    new: calledBy(['shop', 'worker'], ['shop', 'payments']),
  });

  expect(
    evaluation
      .callersOf('orders')
      .map(({ namespace, name, team }) => [`${namespace}/${name}`, team]),
  ).toEqual([
    ['default/invoices', 'ledger'],
    ['monitoring/orders', null],
    ['default/payments', 'ledger'],
    ['shop/payments', 'shop'],
    ['default/reports', 'insights'],
    ['shop/worker', 'shop'],
  ]);
  expect(evaluation.app('orders').dependentTeams).toEqual([
    'insights',
    'ledger',
    'shop',
  ]);
  expect(
    evaluation.directory
      .teamsOf(['group:default/Insights', 'group:default/shop-team'])
      .sort(),
  ).toEqual(['insights', 'shop']);
});

it('maps an app to the annotated entity before the one of its name, and joins calls with declared dependencies', () => {
  const evaluation = scenario({
    catalog: fact([
      entry('orders', 'ledger-team'),
      entry('orders', 'others', {
        annotated: true,
        entityRef: 'component:shop/order-service',
        dependsOn: ['component:default/payments'],
      }),
      entry('payments', 'ledger-team'),
    ]),
    new: calledBy(['ledger', 'payments']),
  });

  expect(evaluation.app('orders')).toMatchObject({
    team: 'shop',
    entityRef: 'component:shop/order-service',
  });
  expect(evaluation.dependenciesOf('orders')).toMatchObject([
    { name: 'payments', evidence: 'catalog', stage: 'direct' },
  ]);
  expect(evaluation.dependenciesOf('payments')).toMatchObject([
    { name: 'orders', evidence: 'observed', applied: { old: 20, new: 20 } },
  ]);
});
