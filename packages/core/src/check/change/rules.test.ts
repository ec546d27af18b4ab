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
  SHOP_PROD,
  SHOP_TEST,
  weights,
} from '../../repository/__testUtils__/sampleFiles';
import {
  check,
  codesOf,
  orders,
  payments,
  register,
  withdraw,
  handOver,
  dropCart,
  markCart,
  undoCart,
  timeout,
  extra,
} from '../__testUtils__/changes';

describe.each(
  Object.entries({
    'no-effect': [
      ['a comment', true, { [SHOP_PROD]: append('# 50 soon\n') }],
      ['the same number, spelt otherwise', true, orders('020%')],
      [
        "a comment beside another file's shift",
        true,
        { ...orders(10), [SHOP_TEST]: append('#\n') },
      ],
      [
        'an entry for a direct app',
        true,
        { [SHOP_TEST]: append(weights({ cart: 100 })) },
      ],
      ['a comment beside a shift', false, orders('10 # rolled back')],
      ["a direct app's entry going later", false, dropCart, [markCart]],
      [
        'line ends',
        false,
        { [SHOP_PROD]: text => text.replaceAll('\n', '\r\n') },
      ],
      ['an empty file going', false, { [LEDGER_TEST]: null }, [withdraw]],
      ['no change', false, {}],
    ],
    'not-weights-only': [
      ["a shift with the app's timeout", true, { ...orders(30), ...timeout }],
      [
        "a shift with another team's timeout",
        true,
        { ...orders(30), [PAYMENTS]: append('timeout: 1s') },
      ],
      [
        'a shift with a load balancer',
        true,
        { ...orders(30), [MIGRATION]: replace('lb.new.ex', 'lb2.new.ex') },
      ],
      [
        'a shift with a manifest in one cluster',
        true,
        { ...orders(30), ...extra },
      ],
      ['settings alone', false, { ...timeout, ...extra }],
      [
        'a shift with a comment in the registry',
        false,
        { ...orders(30), [ORDERS]: append('# note') },
      ],
      ['a shift with a registration', false, { ...orders(30), ...register(0) }],
    ],
    'not-rehearsed': [
      ['a rise above the rehearsal', true, orders(51)],
      [
        'both rising at once',
        true,
        { ...orders(60), [SHOP_TEST]: replace('50', '60') },
      ],
      [
        'lifting the rule on the way',
        true,
        { ...orders(60), [MIGRATION]: replace('rehearsedIn', '#') },
      ],
      [
        'an app that is absent there',
        true,
        { [LEDGER_PROD]: replace('0', '1') },
        [{ [PAYMENTS]: append('environments: [prod]'), [LEDGER_TEST]: null }],
      ],
      ['a rise to the rehearsal', false, orders(50)],
      [
        'a fall that stays above it',
        false,
        orders(10),
        [{ [SHOP_TEST]: replace('50', '0') }],
      ],
      [
        'a rise to 100 when direct there',
        false,
        { [SHOP_PROD]: replace('cart:\n  weight: 5', 'cart:\n  weight: 100') },
        [{ [SHOP_PROD]: replace('100', '5') }],
      ],
      [
        'a rise in the first environment',
        false,
        { [SHOP_TEST]: replace('50', '100') },
      ],
    ],
    'backend-changed': [
      ...[
        'namespace: web',
        'service: web',
        'targetPort: 81',
        'newPort: 81',
        'overrides: { prod: { selector: { a: b } } }',
      ].flatMap(line => [
        [`${line} at 20`, true, { [ORDERS]: append(line) }],
        [`${line} at 0`, false, { [PAYMENTS]: append(line) }],
      ]),
      [
        "the team's namespace",
        true,
        { [MIGRATION]: replace('namespace: shop', 'namespace: web') },
      ],
      [
        'on the way back from direct',
        true,
        {
          ...undoCart(100),
          [CART]: replace(
            'direct: [test]',
            'overrides: { test: { newPort: 1 } }',
          ),
        },
      ],
      [
        'the order of a selector',
        false,
        { [ORDERS]: replace('a: b, c: d', 'c: d, a: b') },
        [{ [ORDERS]: replace('app: orders', 'a: b, c: d') }],
      ],
    ],
    'registered-above-0': [
      ['at 1', true, register(1)],
      ['as direct', true, register(100, 'direct: [test]')],
      ['at 0', false, register(0)],
    ],
    'withdrawn-above-0': [
      ['at 1', true, withdraw, [payments(1)]],
      [
        'from one environment',
        true,
        {
          [ORDERS]: append('environments: [test]'),
          [SHOP_PROD]: weights({ cart: 100 }),
        },
      ],
      ['at 0', false, withdraw],
      [
        'when direct everywhere',
        false,
        { [CART]: null, ...dropCart },
        [markCart],
      ],
    ],
    'direct-below-100': [
      [
        'marking at 50',
        true,
        { [ORDERS]: append('direct: [test]'), [SHOP_TEST]: '' },
      ],
      [
        'marking on the way to 100',
        true,
        {
          [ORDERS]: append('direct: [test]'),
          [SHOP_TEST]: weights({ orders: 100 }),
        },
      ],
      ['undoing at 99', true, undoCart(99)],
      ['marking at 100', false, markCart],
      [
        'marking at 100, and dropping the entry',
        false,
        { ...markCart, ...dropCart },
      ],
      ['undoing at 100', false, undoCart(100)],
    ],
  }),
)('%s', (code, cases) => {
  it.each(
    cases.map(([name, isRefused, change, commits]) => ({
      name,
      isRefused,
      change,
      commits,
    })),
  )('$name: refused is $isRefused', ({ isRefused, change, commits }) => {
    const report = check(change, commits);
    expect(codesOf(report)).toEqual(isRefused ? [code] : []);
    expect(report.ok).toBe(!isRefused);
  });
});

it.each([
  [0, 0, false],
  [5, 5, true],
  [5, 0, true],
  [0, 5, true],
])(
  'handed-over-above-0: from %d to %d, refused is %s',
  (from, to, isRefused) => {
    const report = check(handOver(to), [payments(from)]);
    expect(codesOf(report).includes('handed-over-above-0')).toBe(isRefused);
    expect(report.ok).toBe(!isRefused);
  },
);

it.each([
  ['rehearsal', 'backend', orders(90), `not-rehearsed ${SHOP_PROD}:2`],
  [
    'backend',
    'rehearsal',
    { [ORDERS]: append('overrides:\n  prod: { service: web }') },
    `backend-changed ${ORDERS}:5`,
  ],
])(
  'waives %s, on the record, and no other rule',
  (rule, other, change, place) => {
    const waived = check(change, [], { waive: [rule] });
    expect(waived.ok).toBe(true);
    expect(places(waived.problems)).toEqual([place]);
    expect(check(change, [], { waive: [other] }).ok).toBe(false);
  },
);
