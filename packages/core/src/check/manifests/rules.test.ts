import {
  append,
  CART,
  ORDERS,
  places,
  replace,
  SHOP_PROD,
  SHOP_TEST,
  PAYMENTS,
  weights,
} from '../../repository/__testUtils__/sampleFiles';
import { clusterWith, codes, manifest } from '../__testUtils__/clusterWith';
import { anchorInOutput } from './anchorInOutput';
import { asymmetric } from './asymmetric';
import { checkManifests } from './checkManifests';
import { competingRoute } from './competingRoute';
import { hostCollision } from './hostCollision';
import { invalidSplit } from './invalidSplit';
import { malformedRoute } from './malformedRoute';
import { missingGrant } from './missingGrant';
import { nameCollision } from './nameCollision';
import { noTimeout } from './noTimeout';

const meshRoute = (parent, rule = {}, name = 'mine') =>
  manifest('HTTPRoute', name, {
    parentRefs: [{ group: '', kind: 'Service', ...parent }],
    rules: [rule],
  });
const withApp = name => ({
  [`base/apps/${name}.yaml`]: 'team: shop\nport: 80\nselector: { a: b }\n',
  [SHOP_PROD]: append(weights({ [name]: 0 })),
  [SHOP_TEST]: append(weights({ [name]: 0 })),
});
const cartIsDirect = { [CART]: replace('[test]', '[test, prod]') };

it.each(['old', 'new'])(
  'finds nothing in what is rendered for the %s cluster',
  cluster => {
    expect(checkManifests(clusterWith(cluster))).toEqual([]);
  },
);

it('applies every rule', () => {
  const extras = [
    manifest('Service', 'orders', { selector: { a: 'b' } }),
    manifest('ConfigMap', 'cart-to-new'),
    manifest('HTTPRoute', 'bad', { rules: 1 }),
    meshRoute(
      { name: 'cart' },
      { backendRefs: [{ name: 'a' }, { name: 'b', namespace: 'c' }] },
    ),
    manifest('IngressRoute', 'in', {
      routes: [{ services: [{ name: 'cart' }] }],
    }),
  ];
  const cluster = clusterWith('old', extras, {
    [ORDERS]: append('timeout: 0s'),
  });
  cluster.teams.get('ledger')[0].objects[0].spec.rules[0].backendRefs.pop();

  expect([...new Set(codes(checkManifests(cluster)))].sort()).toEqual([
    'anchor-in-output',
    'asymmetric',
    'competing-route',
    'loop',
    'malformed-route',
    'missing-reference-grant',
    'name-collision',
    'no-timeout',
    'split-sum',
    'split-timeout',
  ]);
});

describe('anchorInOutput', () => {
  const list = { kind: 'ServiceList', items: [manifest('Service', 'orders')] };
  it.each([
    ['the anchor', [manifest('Service', 'default/orders')], {}, 1],
    ['the anchor with no namespace', [manifest('Service', 'orders')], {}, 1],
    ['the anchor inside a list', [list], {}, 1],
    ["a direct app's Service", [manifest('Service', 'cart')], cartIsDirect, 1],
    ["an app named like another's shim", [], withApp('orders-local'), 1],
    [
      'its name in another namespace',
      [manifest('Service', 'shop/orders')],
      {},
      0,
    ],
    ['its name on another kind', [manifest('ConfigMap', 'orders')], {}, 0],
  ])('%s', (_, extras, edits, count) => {
    expect(anchorInOutput(clusterWith('old', extras, edits))).toHaveLength(
      count,
    );
  });
});

describe('asymmetric', () => {
  it.each(['old', 'new'])('catches swapped weights in the %s cluster', side => {
    const cluster = clusterWith(side);
    const [a, b] = cluster.items.find(it => it.ref.name === 'orders-migration')
      .route.rules[0].backends;
    [a.weight, b.weight] = [b.weight, a.weight];
    expect(places(asymmetric(cluster))).toEqual([`asymmetric ${SHOP_PROD}:2`]);
  });
});

describe('competingRoute', () => {
  it.each([
    ["a producer's route", meshRoute({ name: 'orders' }), {}, 1],
    [
      "a consumer's route",
      meshRoute({ name: 'orders', namespace: 'default' }, {}, 'web/mine'),
      {},
      1,
    ],
    [
      "Linkerd's own kind",
      {
        ...meshRoute({ name: 'orders' }),
        apiVersion: 'policy.linkerd.io/v1beta3',
      },
      {},
      1,
    ],
    [
      'a route on a namesake',
      meshRoute({ name: 'orders' }, {}, 'web/mine'),
      {},
      0,
    ],
    ['a route on a direct app', meshRoute({ name: 'cart' }), cartIsDirect, 0],
  ])('%s', (_, route, edits, count) => {
    expect(competingRoute(clusterWith('old', [route], edits))).toHaveLength(
      count,
    );
  });
});

describe('hostCollision', () => {
  it.each([
    ['[{ port: 80 }, { port: 81 }]', 1],
    ['[{ port: 81 }, { port: 80 }]', 0],
  ])('orders with the ports %s, beside orders-81', (ports, count) => {
    const edits = {
      ...withApp('orders-81'),
      [ORDERS]: replace('port: 80', `ports: ${ports}`),
    };
    expect(hostCollision(clusterWith('new', [], edits))).toHaveLength(count);
  });
});

describe('invalidSplit', () => {
  it.each([
    [[70, 30], '0s', []],
    [[100, 0], '5s', []],
    [[undefined], undefined, []],
    [[20, 10], '5s', ['split-sum']],
    [[0, 0], '5s', ['split-sum']],
    [[100, undefined], '5s', ['split-sum']],
    [[99, undefined], '5s', ['split-sum']],
    [[50, 50], undefined, ['split-timeout']],
  ])('weights %j with the timeout %s', (list, request, expected) => {
    const backendRefs = list.map((weight, i) => ({ name: `v${i}`, weight }));
    const route = meshRoute(
      { name: 'other' },
      { backendRefs, timeouts: { request } },
    );
    expect(codes(invalidSplit(clusterWith('old', [route])))).toEqual(expected);
  });
});

describe('malformedRoute', () => {
  it.each([
    [undefined, 1],
    [{ rules: [{ backendRefs: [{ name: 'a', weight: '20' }] }] }, 1],
    [{ rules: null }, 0],
  ])('%j', (spec, count) => {
    expect(
      malformedRoute(clusterWith('old', [manifest('HTTPRoute', 'a', spec)])),
    ).toHaveLength(count);
  });
});

describe('missingGrant', () => {
  const route = meshRoute(
    { name: 'x' },
    { backendRefs: [{ name: 'web', namespace: 'shop' }] },
  );
  const grant = (from = {}, to = {}, name = 'shop/grant') =>
    manifest('ReferenceGrant', name, {
      from: [
        {
          group: 'gateway.networking.k8s.io',
          kind: 'HTTPRoute',
          namespace: 'default',
          ...from,
        },
      ],
      to: [{ group: '', kind: 'Service', ...to }],
    });
  it.each([
    ["only the apps' own grants", [], 1],
    ['a grant for all Services', [grant()], 0],
    ['a grant by name', [grant({}, { name: 'web' })], 0],
    ['another name', [grant({}, { name: 'api' })], 1],
    ['another source', [grant({ namespace: 'web' })], 1],
    ['another kind of route', [grant({ kind: 'GRPCRoute' })], 1],
    ["a grant in the route's namespace", [grant({}, {}, 'default/grant')], 1],
  ])('%s', (_, grants, count) => {
    expect(missingGrant(clusterWith('new', [route, ...grants]))).toHaveLength(
      count,
    );
  });
});

describe('nameCollision', () => {
  const config = name => manifest('ConfigMap', name);
  it.each([
    [
      'a rendered object',
      [config('orders-to-old')],
      {},
      ['rendered for orders'],
    ],
    [
      'a hand-written one',
      [config('a'), config('default/a')],
      {},
      ['written at base/extra/prod/new/x.yaml:1'],
    ],
    [
      "another app's shim",
      [],
      withApp('orders-to-old'),
      ['rendered for orders'],
    ],
    ['another namespace', [config('shop/orders-to-old')], {}, []],
  ])('%s', (_, extras, edits, rivals) => {
    expect(
      nameCollision(clusterWith('new', extras, edits)).map(it => it.message),
    ).toEqual(rivals.map(it => expect.stringContaining(it)));
  });
});

describe('noTimeout', () => {
  it.each([
    [ORDERS, '0s', [`no-timeout ${ORDERS}:4`]],
    [ORDERS, '0m0ms', [`no-timeout ${ORDERS}:4`]],
    [ORDERS, '1ms', []],
    [PAYMENTS, '0s', []],
  ])('%s with %s', (file, timeout, expected) => {
    const cluster = clusterWith('old', [], {
      [file]: append(`timeout: ${timeout}`),
    });
    expect(places(noTimeout(cluster))).toEqual(expected);
  });
});
