import {
  append,
  CART,
  LEDGER_PROD,
  LEDGER_TEST,
  MIGRATION,
  ORDERS,
  PAYMENTS,
  places,
  replace,
} from '../../repository/__testUtils__/sampleFiles';
import { check, register, undoCart } from '../__testUtils__/changes';

it.each([
  [
    `${MIGRATION}:4`,
    { [MIGRATION]: replace('namespace: shop', 'namespace: web') },
  ],
  [`${ORDERS}:4`, { [ORDERS]: append('namespace: web') }],
])('reports a new namespace at %s, where it was edited', (place, change) => {
  expect(new Set(places(check(change).problems))).toEqual(
    new Set([`backend-changed ${place}`]),
  );
});

it('does not ask for a direct app to be lowered', () => {
  const change = {
    ...undoCart(100),
    [CART]: replace('direct: [test]', 'overrides: { test: { newPort: 1 } }'),
  };
  expect(check(change).problems[0].remedy).toMatch(
    /^Change it while the app is direct/,
  );
});

it('asks for an app to be registered where it is rehearsed', () => {
  const prodOnly = {
    [PAYMENTS]: append('environments: [prod]'),
    [LEDGER_TEST]: null,
  };
  const { problems } = check({ [LEDGER_PROD]: replace('0', '1') }, [prodOnly]);
  expect(problems[0].remedy).toMatch(/^Register it in test, and merge/);
});

it('says why an app cannot start as direct, when it has no proxies', () => {
  const { problems } = check(register(100, 'direct: [test]'));
  expect(problems[0].message).toMatch(/count as moved and rehearsed/);
});
