import {
  append,
  CART,
  LEDGER_PROD,
  MIGRATION,
  ORDERS,
  replace,
  sampleFiles,
  SHOP_PROD,
  SHOP_TEST,
  weights,
} from './__testUtils__/sampleFiles';
import { isRepositoryFile } from './paths';
import { readDesiredState } from './readDesiredState';

const appsOf = edits =>
  Object.fromEntries(
    readDesiredState(sampleFiles(edits)).environments.flatMap(
      ({ name, apps }) => apps.map(app => [`${name}/${app.name}`, app]),
    ),
  );

it('reads teams, Services and weights from the files that it asks for', () => {
  const needed = [...sampleFiles()].filter(([path]) => isRepositoryFile(path));
  const state = readDesiredState(new Map(needed));

  expect(needed).toHaveLength(sampleFiles().size - 1);
  expect(state.platformGroup).toBe('group:default/platform');
  expect(state.teams).toEqual([
    { name: 'shop', namespace: 'shop', group: 'group:default/shop' },
    { name: 'ledger', namespace: 'team-ledger', group: null },
  ]);
  expect(state.environments[0].apps.map(it => it.desired)).toEqual([
    { state: 'direct' },
    { state: 'weight', weight: 50 },
    { state: 'weight', weight: 0 },
  ]);
  expect(state.environments[1].apps[2]).toMatchObject({
    name: 'payments',
    team: 'ledger',
    service: { namespace: 'team-ledger', name: 'payments' },
  });
});

it.each([
  [
    'a syntax error',
    { [SHOP_PROD]: 'orders: [' },
    ['prod/cart', 'prod/orders'],
  ],
  [
    'a syntax error beside a direct app',
    { [SHOP_TEST]: 'orders: [' },
    ['test/orders'],
  ],
  ['a bad weight', { [SHOP_PROD]: replace('20', '0.2') }, ['prod/orders']],
  [
    'two weights',
    { [SHOP_PROD]: append(weights({ orders: 0 })) },
    ['prod/orders'],
  ],
  ['a missing file', { [LEDGER_PROD]: null }, ['prod/payments']],
  [
    "a weight in another team's file",
    { [LEDGER_PROD]: append(weights({ orders: 0 })) },
    [],
  ],
  [
    'a broken app',
    { [CART]: replace('direct', 'driect') },
    ['test/cart', 'prod/cart'],
  ],
  [
    'an unknown key in migration.yaml',
    { [MIGRATION]: append('future: 1\n') },
    [],
  ],
])('%s spoils only its own apps', (_, edits, expected) => {
  const unreadable = Object.entries(appsOf(edits)).filter(
    ([, app]) => app.desired.state === 'unreadable',
  );
  expect(unreadable.map(([key]) => key)).toEqual(expected);
});

it("gives a broken app's file, line and cause, and its team if that can be told", () => {
  expect(appsOf({ [ORDERS]: replace('80', 'eighty') })['prod/orders']).toEqual({
    name: 'orders',
    team: 'shop',
    service: null,
    desired: {
      state: 'unreadable',
      reason: `${ORDERS}:2: "port" is "eighty". Write a port from 1 to 65535.`,
    },
  });
  expect(
    appsOf({ [ORDERS]: append('team: ledger\n') })['prod/orders'].team,
  ).toBeNull();
});

it.each([
  [null, 'migration.yaml:1: The file is missing.'],
  [replace('10s', 'soon'), 'migration.yaml:2: "timeout" is "soon".'],
  [
    append('timeout: 1s\n'),
    'migration.yaml:30: "timeout" is already set on line 2.',
  ],
])('throws if migration.yaml is unusable (%#)', (edit, message) => {
  expect(() => appsOf({ [MIGRATION]: edit })).toThrow(message);
});
