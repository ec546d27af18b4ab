import { readRoute } from './readRoute';

const PARENT = { group: 'core', kind: 'Service', name: 'orders', port: 80 };
const accepted = (status, reason = '') => ({
  parents: [
    { parentRef: PARENT, conditions: [{ type: 'Accepted', status, reason }] },
  ],
});
const rule = (backends, more = {}) => ({
  backendRefs: Object.entries(backends).map(([ref, weight]) => {
    const [name, namespace] = ref.split('/').reverse();
    return { name, namespace, weight };
  }),
  ...more,
});
const EVEN = { orders: 1, 'orders-to-new': 1 };

function read({
  rules = [rule(EVEN)],
  parent = PARENT,
  metadata = {},
  status = accepted('True'),
  cluster = 'old',
}) {
  return readRoute(
    {
      metadata: { name: 'orders-migration', namespace: 'default', ...metadata },
      spec: { parentRefs: [parent], rules },
      status,
    },
    cluster,
  );
}

it.each([
  ['old', { orders: 80, 'orders-to-new': 20 }, 20],
  ['old', { 'orders-to-new': 2, 'orders-local': 1 }, 66.67],
  ['old', { orders: undefined, 'orders-to-new': undefined }, 50],
  ['old', { orders: 3, 'orders-to-new': undefined }, 25],
  ['old', { orders: undefined }, 0],
  ['old', { 'orders-to-new': undefined }, 100],
  ['old', { orders: 1, 'orders-to-new': 1_000_000 }, 99.99],
  ['new', { 'shop/order-service': 20, 'orders-to-old': 80 }, 20],
  ['new', { 'default/orders-to-old': 1 }, 0],
])('reads in the %s cluster %j as %d', (cluster, backends, weight) => {
  expect(read({ cluster, rules: [rule(backends)] }).split).toMatchObject({
    state: 'split',
    weight,
  });
});

it('takes rules that agree, if one matches everything', () => {
  const rules = [
    rule(EVEN, { matches: [{ method: 'POST' }] }),
    rule(
      { orders: 5, 'orders-to-new': 5 },
      { matches: [{ path: { value: '/' } }] },
    ),
  ];
  expect(read({ rules }).split.weight).toBe(50);
});

it.each([
  [
    /no rule matches every/,
    {
      rules: [
        rule(EVEN, {
          matches: [{ path: { type: 'PathPrefix', value: '/api' } }],
        }),
      ],
    },
  ],
  [
    /no rule matches every/,
    {
      rules: [
        rule(EVEN, { matches: [{ path: { type: 'Exact', value: '/' } }] }),
      ],
    },
  ],
  [
    /no rule matches every/,
    { rules: [rule(EVEN, { matches: [{ headers: [{ name: 'x' }] }] })] },
  ],
  [
    /rules disagree/,
    {
      rules: [
        rule(EVEN),
        rule({ orders: 1 }, { matches: [{ method: 'POST' }] }),
      ],
    },
  ],
  [/neither the workload nor/, { rules: [rule({ ...EVEN, 'orders-v2': 1 })] }],
  [
    /neither the workload nor/,
    {
      cluster: 'new',
      rules: [
        rule({ 'shop/orders': 1, 'shop/orders-v2': 1, 'orders-to-old': 1 }),
      ],
    },
  ],
  [
    /all its weights are 0/,
    { rules: [rule({ orders: 0, 'orders-to-new': 0 })] },
  ],
  [/no backends/, { rules: [{}] }],
  [
    /not a Service/,
    { rules: [{ backendRefs: [{ kind: 'ServiceImport', name: 'orders' }] }] },
  ],
  [/malformed/, { rules: [rule({ orders: 'half' })] }],
])('guesses no weight where %s', (reason, route) => {
  expect(read(route).split).toEqual({
    state: 'unsupported',
    reason: expect.stringMatching(reason),
  });
});

it.each([
  ['an ingress route', { parent: { name: 'orders', namespace: 'traefik' } }],
  [
    'a route on a Gateway of the same name',
    { parent: { kind: 'Gateway', name: 'orders' } },
  ],
  [
    "a consumer's route",
    {
      metadata: { namespace: 'shop' },
      parent: { ...PARENT, namespace: 'default' },
    },
  ],
  [
    "a team's own route",
    { metadata: { name: 'timeouts' }, rules: [rule({ orders: 1 })] },
  ],
])('passes over %s', (_, route) => {
  expect(read(route)).toBeUndefined();
});

it.each([
  [{}, null],
  [{ parent: { ...PARENT, group: '' } }, null],
  [{ status: {} }, expect.stringMatching(/no status/)],
  [
    { status: accepted('False', 'NoMatchingParent') },
    expect.stringMatching(/NoMatchingParent/),
  ],
  [
    { parent: { ...PARENT, group: 'gateway.networking.k8s.io' } },
    expect.stringMatching(/group: core/),
  ],
])('tells whether %j is in effect', (route, why) => {
  expect(read(route).notInEffect).toEqual(why);
});

it('dates a change by the last write to the spec, and finds the Kustomization', () => {
  const metadata = {
    generation: 2,
    labels: {
      'kustomize.toolkit.fluxcd.io/name': 'shop',
      'kustomize.toolkit.fluxcd.io/namespace': 'flux-system',
    },
    managedFields: [
      { time: '2026-01-01T00:00:00Z' },
      { time: '2026-02-01T00:00:00Z', subresource: 'status' },
    ],
  };
  expect(read({ metadata })).toMatchObject({
    changedAt: Date.UTC(2026, 0, 1),
    kustomization: { namespace: 'flux-system', name: 'shop' },
  });
  expect(
    read({ metadata: { ...metadata, generation: 1 } }).changedAt,
  ).toBeNull();
});
