import {
  append,
  LEDGER_PROD,
  LEDGER_TEST,
  MIGRATION,
  ORDERS,
  PAYMENTS,
  places,
  replace,
  sampleFiles,
  SHOP_PROD,
  SHOP_TEST,
  weights,
} from './__testUtils__/sampleFiles';
import { fallBack } from './fallBack';
import { readRepository } from './readRepository';

/** Commit `c0` is the sample, and each edit makes a further one. */
function after(...edits) {
  const history = [{}, ...edits]
    .map((_, n) => ({
      commit: `c${n}`,
      sources: sampleFiles(...edits.slice(0, n)),
    }))
    .reverse();
  const { repository, commits } = fallBack(
    readRepository(history[0].sources),
    history,
  );
  const shims = repository.entries
    .filter(it => it.state === 'weight')
    .map(it => `${it.environment} ${it.app.team} ${it.name} ${it.weight}`);
  return {
    shims,
    commits: Object.fromEntries(commits),
    problems: places(repository.problems),
  };
}

it('holds a broken team at its last valid commit, while others move', () => {
  const { shims, commits, problems } = after(
    { [SHOP_PROD]: replace('20', '30') },
    { [SHOP_PROD]: weights({ orders: 40, cart: 'all' }) },
    { [LEDGER_PROD]: replace('0', '5'), [SHOP_TEST]: replace('50', '60') },
  );
  expect(commits).toEqual({ [SHOP_PROD]: 'c1' });
  expect(problems).toEqual([]);
  expect(shims.sort()).toEqual([
    'prod ledger payments 5',
    'prod shop cart 100',
    'prod shop orders 30',
    'test ledger payments 0',
    'test shop orders 60',
  ]);
});

it('finds a commit for each broken file', () => {
  expect(after({ [SHOP_PROD]: '[' }, { [LEDGER_PROD]: null }).commits).toEqual({
    [SHOP_PROD]: 'c0',
    [LEDGER_PROD]: 'c1',
  });
});

it('skips commits that were never published', () => {
  const { commits } = after(
    { [MIGRATION]: append('oops: 1\n') },
    { [MIGRATION]: replace('oops', '#'), [SHOP_PROD]: '[' },
  );
  expect(commits).toEqual({ [SHOP_PROD]: 'c0' });
});

it('prunes nothing when an app leaves the registry but keeps its weight', () => {
  expect(after({ [ORDERS]: null }).shims).toContain('prod shop orders 20');
});

it.each([
  [
    'from a broken team',
    { [LEDGER_PROD]: '[', [SHOP_PROD]: append(weights({ payments: 0 })) },
  ],
  ['to a broken team', { [LEDGER_PROD]: '', [SHOP_PROD]: '[' }],
  ['between two', { [LEDGER_PROD]: '[', [SHOP_PROD]: '[' }],
])('renders an app that is handed over %s exactly once', (_, edits) => {
  const { shims } = after({
    [PAYMENTS]: replace('ledger', 'shop'),
    [LEDGER_TEST]: '',
    [SHOP_TEST]: append(weights({ payments: 0 })),
    ...edits,
  });
  expect(shims.filter(it => /^prod .* payments/.test(it))).toEqual([
    'prod shop payments 0',
  ]);
});

it("tolerates a stray file among the teams', but no problem of the platform's", () => {
  const { problems } = after({
    'overlays/prod/notes.txt': '',
    [ORDERS]: append('oops: 1\n'),
  });
  expect(problems).toEqual([`unknown-key ${ORDERS}:4`]);
});

it('keeps the problem if no commit has the file valid', () => {
  const sources = sampleFiles({ [SHOP_PROD]: '[' });
  const result = fallBack(readRepository(sources), [{ commit: 'c0', sources }]);
  expect(result.unrecovered).toEqual([SHOP_PROD]);
  expect(places(result.repository.problems)).toEqual([`syntax ${SHOP_PROD}:1`]);
});
