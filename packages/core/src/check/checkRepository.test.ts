import {
  append,
  CODEOWNERS,
  LEDGER_TEST,
  ORDERS,
  replace,
  sampleFiles,
  SHOP_PROD,
  SHOP_TEST,
  weights,
} from '../repository/__testUtils__/sampleFiles';
import {
  check,
  codesOf,
  movesOf,
  orders,
  payments,
  register,
  withdraw,
  markCart,
  timeout,
} from './__testUtils__/changes';
import { checkRepository } from './checkRepository';

it('lists what moves', () => {
  const change = { ...markCart, ...withdraw, ...timeout, ...register(0) };
  expect(movesOf(check(change)).sort()).toEqual([
    'prod cart marked-direct 100 direct',
    'prod orders reconfigured 20 20',
    'prod payments withdrawn 0 null',
    'test orders reconfigured 50 50',
    'test payments withdrawn 0 null',
    'test web registered null 0',
  ]);
  expect(checkRepository(sampleFiles()).moves).toBeNull();
});

it('reports on format, ownership and the change at once', () => {
  const change = {
    ...orders(90),
    [LEDGER_TEST]: '[',
    '.github/CODEOWNERS': null,
  };
  expect(codesOf(check(change)).sort()).toEqual([
    'codeowners-unusable',
    'not-rehearsed',
    'syntax',
  ]);
});

describe('with a broken base', () => {
  const broken = { [SHOP_PROD]: '[' };
  const repair = weight => ({
    [SHOP_PROD]: weights({ orders: weight, cart: 100 }),
  });

  it('judges a repair against the last valid commit', () => {
    expect(check(repair(20), [broken])).toEqual({
      ok: true,
      problems: [],
      moves: [],
    });
    expect(codesOf(check(repair(90), [broken]))).toEqual(['not-rehearsed']);
  });

  it('lets a repair roll back, whatever settings the team has missed', () => {
    const report = check(repair(0), [broken, timeout]);
    expect(report.problems).toEqual([]);
    expect(movesOf(report)).toEqual(['prod orders shifted 20 0']);
  });

  it("judges a repair of the platform's file too", () => {
    const typo = { [ORDERS]: replace('80', 'x') };
    expect(check({ [ORDERS]: replace('x', '80') }, [typo]).problems).toEqual(
      [],
    );
    expect(codesOf(check({ [ORDERS]: replace('x', '81') }, [typo]))).toEqual([
      'backend-changed',
    ]);
  });

  it("does not go back past other teams' shifts to judge it", () => {
    const commits = [broken, payments(5), { [ORDERS]: replace('80', 'x') }];
    const report = check({ [ORDERS]: replace('x', '80') }, commits, {
      fallback: true,
    });
    expect(report).toMatchObject({ ok: true, moves: [] });
  });

  it('says so when no commit tells the earlier weight', () => {
    const base = { sources: sampleFiles(broken), history: [] };
    expect(checkRepository(sampleFiles(), { base })).toMatchObject({
      ok: true,
      problems: [{ code: 'unknown-base' }, { code: 'unknown-base' }],
    });
    expect(
      codesOf(checkRepository(sampleFiles(orders(90)), { base })),
    ).toContain('not-rehearsed');
  });

  it('lets other teams roll back with the fallback', () => {
    const commits = [payments(5), broken];
    expect(check(payments(0), commits).ok).toBe(false);
    const report = check(payments(0), commits, { fallback: true });
    expect(report.ok).toBe(true);
    expect(codesOf(report)).toEqual(['syntax', 'fell-back']);
  });

  describe.each([
    ['that is no YAML', broken],
    ['with one bad entry', { [SHOP_PROD]: replace('100', '0.2') }],
  ])("edits to the registry, beside a team's file %s", (_, file) => {
    const fallback = { fallback: true };
    const direct = { [ORDERS]: append('direct: [prod]\n') };

    it.each([
      ['direct-below-100', direct],
      ['withdrawn-above-0', { [ORDERS]: append('environments: [test]') }],
      [
        'backend-changed',
        { [ORDERS]: append('overrides: { prod: { newPort: 1 } }') },
      ],
    ])('refuses %s', (code, change) => {
      const { problems } = check(change, [file], fallback);
      const errors = problems.filter(it => it.severity === 'error');
      expect(errors[0]).toMatchObject({ code, file: ORDERS });
    });

    it('passes a safe one', () => {
      expect(check(timeout, [file], fallback).ok).toBe(true);
    });

    it('lets an unsafe one that was merged block neither its undoing nor a rollback', () => {
      const commits = [payments(5), file, direct];
      const undo = { [ORDERS]: replace('direct: [prod]', '') };
      expect(check(undo, commits, fallback).ok).toBe(true);
      expect(check(payments(0), commits, fallback).ok).toBe(true);
    });
  });

  it.each([
    ['breaks a file', broken, []],
    ['edits a broken file', { [SHOP_PROD]: '{' }, [broken]],
    [
      'registers an app with no weight',
      { ...register(0), [SHOP_TEST]: append('') },
      [],
    ],
  ])(
    'refuses a change that %s, even with the fallback',
    (_, change, commits) => {
      expect(check(change, commits, { fallback: true }).ok).toBe(false);
    },
  );
});

describe('with wrong ownership at the base', () => {
  const wrong = { [CODEOWNERS]: append('/base/ @someone\n') };
  const fallback = { fallback: true };

  it('only warns a rollback of it, with the fallback', () => {
    expect(check(orders(0), [wrong], fallback)).toMatchObject({
      ok: true,
      problems: [{ code: 'codeowners-platform', severity: 'warning' }],
    });
    expect(check(orders(0), [wrong]).ok).toBe(false);
  });

  it.each([
    ['a rise', orders(30)],
    ['a rollback with a registration', { ...orders(0), ...register(0) }],
    [
      'a rollback that edits the owners',
      { ...orders(0), [CODEOWNERS]: append('#') },
    ],
    ['a change that moves nothing', {}],
  ])('refuses %s', (_, change) => {
    expect(check(change, [wrong], fallback).ok).toBe(false);
  });
});
