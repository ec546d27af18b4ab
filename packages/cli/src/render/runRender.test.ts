import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  cli,
  contents,
  LEDGER,
  SHOP,
  useRepository,
  write,
} from '../repository/__testUtils__/useRepository';

const ORDERS_SHIM = 'prod/old/teams/shop/orders-shim.yaml';

const repo = useRepository();
const out = () => join(repo.scratch, 'out');
const render = (...args) => cli('render', repo.path, '--out', out(), ...args);

it('writes a root for each team, labelled as generated, and the same again', async () => {
  write(repo.path, {
    'base/extra/prod/old/a.yaml':
      '\uFEFF{ apiVersion: v1, kind: A, metadata: { name: a } } # mine\n',
  });
  expect(await render()).toMatchObject({ code: 0, err: '' });

  const first = contents(out());
  expect(
    Object.keys(first)
      .filter(it => it.startsWith('prod/old'))
      .sort(),
  ).toEqual([
    'prod/old/extra/a.yaml',
    'prod/old/extra/kustomization.yaml',
    'prod/old/kustomization.yaml',
    'prod/old/teams/ledger/kustomization.yaml',
    'prod/old/teams/ledger/payments-shim.yaml',
    'prod/old/teams/shop/kustomization.yaml',
    ORDERS_SHIM,
  ]);
  expect(
    Object.values(first).filter(it => !it.startsWith('# Generated')),
  ).toEqual([]);
  expect(first['prod/old/extra/a.yaml']).toMatch(/\n\{ apiVersion.* # mine\n$/);

  expect((await render()).out).toContain(
    '0 files written, 13 unchanged, 0 removed',
  );
  expect(contents(out())).toEqual(first);
});

it('replaces its earlier output, and no other file', async () => {
  await render();
  const mine = {
    'README.md': 'mine',
    'prod/old/teams/shop/copy.yaml': contents(out())[ORDERS_SHIM],
  };
  write(out(), mine);
  write(repo.path, {
    'migration.yaml': contents(repo.path)['migration.yaml'].replace(
      'name: prod',
      'name: EU_1.live',
    ),
    [SHOP]: null,
    [LEDGER]: null,
    [SHOP.replace('prod', 'EU_1.live')]: 'orders: { weight: 1 }',
    [LEDGER.replace('prod', 'EU_1.live')]: 'payments: { weight: 1 }',
  });

  expect((await render()).code).toBe(0);
  const left = Object.entries(contents(out())).filter(
    ([path]) => !path.startsWith('EU_1.live/'),
  );
  expect(Object.fromEntries(left)).toEqual(mine);
  expect(existsSync(join(out(), 'prod/new'))).toBe(false);
  expect((await render()).out).toContain('0 files written');
});

it('writes nothing on an error', async () => {
  write(repo.path, { [SHOP]: 'orders: { weight: 0.2 }' });
  expect(await render()).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining(`${SHOP}:1: error`),
  });
  expect(existsSync(out())).toBe(false);
});

it.each([ORDERS_SHIM, `${ORDERS_SHIM}/inside`, 'prod/new'])(
  'writes nothing if %s is in the way',
  async path => {
    write(out(), { [path]: 'mine' });
    expect(await render()).toMatchObject({
      code: 1,
      err: expect.stringContaining('[not-generated]'),
    });
    expect(contents(out())).toEqual({ [path]: 'mine' });
  },
);

it('does not write through a link', async () => {
  const elsewhere = join(repo.scratch, 'elsewhere');
  [out(), elsewhere].forEach(it => mkdirSync(it));
  symlinkSync(elsewhere, join(out(), 'prod'));
  expect((await render()).code).toBe(1);
  expect(contents(elsewhere)).toEqual({});
});

it('can write inside the repository, again and again', async () => {
  const args = ['render', repo.path, '--out', join(repo.path, 'dist')];
  expect([(await cli(...args)).code, (await cli(...args)).code]).toEqual([
    0, 0,
  ]);
});

it.each([
  ['base/out', /read as input/],
  ['migration.yaml', /not a folder/],
])('takes --out %s for a wrong call', async (path, message) => {
  const result = await cli('render', repo.path, '--out', join(repo.path, path));
  expect(result).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(message),
  });
});

describe('--fallback', () => {
  it('keeps a broken team as it was, loudly, and lets another roll back', async () => {
    const good = repo.commit({ [SHOP]: 'orders: { weight: 30 }' });
    await render();
    const before = contents(out());
    repo.commit({ [SHOP]: 'orders: { weight: half }' });
    repo.commit({ [LEDGER]: 'payments: { weight: 0 }' });
    expect((await render()).code).toBe(1);

    const result = await render('--fallback', '--annotations');
    expect(result.code).toBe(0);
    expect(result.err).toContain(`rendered from commit ${good.slice(0, 12)}`);
    expect(result.out).toContain(
      `::warning file=${SHOP},line=1,title=fell-back::`,
    );
    const after = contents(out());
    expect(
      Object.keys(before)
        .filter(it => before[it] !== after[it])
        .sort(),
    ).toEqual([
      'prod/new/teams/ledger/payments-shim.yaml',
      'prod/old/teams/ledger/payments-shim.yaml',
    ]);
  });

  it("ignores a merged branch's own commits, which were never published", async () => {
    repo.git('switch', '--create', 'topic');
    repo.commit({ [SHOP]: 'orders: { weight: 99 }' });
    repo.commit({ [SHOP]: '[' });
    repo.git('switch', 'main');
    repo.git('merge', '--no-ff', '--no-edit', 'topic');

    await render('--fallback');
    expect(contents(out())[ORDERS_SHIM].match(/weight: \d+/g)).toEqual([
      'weight: 80',
      'weight: 20',
    ]);
  });

  it('refuses when a shallow clone holds no valid commit', async () => {
    repo.commit({ [SHOP]: '[' });
    const clone = join(repo.scratch, 'clone');
    repo.git('clone', '--depth=1', '--no-local', '.', clone);
    expect(
      await cli('render', clone, '--out', out(), '--fallback'),
    ).toMatchObject({
      code: 1,
      err: expect.stringContaining('fetch-depth: 0'),
    });
  });
});
