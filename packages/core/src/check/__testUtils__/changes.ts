import {
  append,
  CART,
  LEDGER_PROD,
  LEDGER_TEST,
  ORDERS,
  PAYMENTS,
  replace,
  sampleFiles,
  SHOP_PROD,
  SHOP_TEST,
  weights,
} from '../../repository/__testUtils__/sampleFiles';
import { checkRepository } from '../checkRepository';

/** Commits the sample and each of `commits`, then checks `change` against the last. */
export function check(
  change,
  commits = [],
  { waive = [], fallback = false } = {},
) {
  const history = [{}, ...commits]
    .map((_, n) => ({
      commit: `c${n}`,
      sources: sampleFiles(...commits.slice(0, n)),
    }))
    .reverse();
  return checkRepository(sampleFiles(...commits, change), {
    base: { sources: history[0].sources, history },
    fallback: fallback ? history : undefined,
    waive,
  });
}
export const codesOf = ({ problems }) => [
  ...new Set(problems.map(it => it.code)),
];
export const movesOf = ({ moves }) =>
  moves.map(
    it => `${it.environment} ${it.app} ${it.change} ${it.from} ${it.to}`,
  );

export const orders = weight => ({
  [SHOP_PROD]: replace('20', String(weight)),
});
export const payments = weight => ({
  [LEDGER_PROD]: weights({ payments: weight }),
  [LEDGER_TEST]: weights({ payments: weight }),
});
export const register = (weight, more = '') => ({
  'base/apps/web.yaml': `team: shop\nport: 80\nselector: { app: web }\nenvironments: [test]\n${more}`,
  [SHOP_TEST]: append(weights({ web: weight })),
});
export const withdraw = {
  [PAYMENTS]: null,
  [LEDGER_PROD]: null,
  [LEDGER_TEST]: '',
};
export const handOver = weight => ({
  ...withdraw,
  [PAYMENTS]: replace('ledger', 'shop'),
  [SHOP_TEST]: append(weights({ payments: weight })),
  [SHOP_PROD]: append(weights({ payments: weight })),
});
export const dropCart = { [SHOP_PROD]: weights({ orders: 20 }) };
export const markCart = { [CART]: replace('[test]', '[test, prod]') };
export const undoCart = weight => ({
  [CART]: replace('[test]', '[]'),
  [SHOP_TEST]: append(weights({ cart: weight })),
});
export const timeout = { [ORDERS]: append('timeout: 3s\n') };
export const extra = {
  'base/extra/prod/old/a.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }',
};
