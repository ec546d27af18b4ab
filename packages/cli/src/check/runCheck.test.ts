import { MAX_FILE_BYTES } from '@cluster-migration/core';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  cli,
  contents,
  LEDGER,
  SHOP,
  useRepository,
  write,
} from '../repository/__testUtils__/useRepository';

const repo = useRepository();
const check = (...args) => cli('check', repo.path, ...args);
const codes = async (...args) =>
  JSON.parse((await check('--json', ...args)).out).problems.map(it => it.code);

it('needs no Git without --base', async () => {
  rmSync(join(repo.path, '.git'), { recursive: true });
  expect(await check()).toEqual({
    code: 0,
    out: 'Passed, with no problems.\n',
    err: '',
  });
  expect(await check('--base', 'main')).toMatchObject({
    code: 2,
    err: expect.stringContaining('Git history'),
  });
});

it('prints what moves, and leaves the work tree alone', async () => {
  write(repo.path, { [SHOP]: 'orders: { weight: 50 }\n' });
  const before = contents(repo.path);
  expect(await check('--base', 'main')).toEqual({
    code: 0,
    err: '',
    out: `| Environment | App | Team | Before | After | Change |
| --- | --- | --- | --- | --- | --- |
| prod | orders | shop | 20% | 50% | shifted |

Passed, with no problems.
`,
  });
  expect(contents(repo.path)).toEqual(before);
});

it('judges a repository in a subfolder, and warns that its owners do not bind', async () => {
  const files = Object.entries(contents(repo.path)).filter(
    ([path]) => !path.startsWith('.git/'),
  );
  repo.commit(
    Object.fromEntries(files.map(([path, text]) => [`sub/${path}`, text])),
  );
  write(repo.path, { [`sub/${SHOP}`]: 'orders: { weight: 5 }' });
  const sub = join(repo.path, 'sub');
  const { code, out } = await cli(
    'check',
    sub,
    '--base',
    'HEAD',
    '--annotations',
  );
  expect(code).toBe(0);
  expect(out).toContain('| 20% | 5% |');
  expect(out).toContain(
    '::warning file=sub/migration.yaml,line=1,title=not-at-top::',
  );

  write(sub, { [SHOP]: '[' });
  const rendered = await cli(
    'render',
    sub,
    '--out',
    join(repo.scratch, 'out'),
    '--annotations',
  );
  expect(rendered.out).toContain(`::error file=sub/${SHOP},`);
});

it('reports a problem as text, JSON, an annotation and Markdown', async () => {
  write(repo.path, { [SHOP]: 'orders:\n  weight: <b>|200%\n' });
  const message = '"orders.weight" is "<b>|200%".';
  const remedy = 'Write a whole percentage from 0 to 100, such as 20.';
  const summary = join(repo.scratch, 'summary.md');
  write(repo.scratch, { 'summary.md': 'Earlier.\n' });

  const text = await check('--annotations', '--summary', summary);
  expect(text.code).toBe(1);
  expect(text.out).toContain(
    `${SHOP}:2: error: ${message} [invalid-value]\n  ${remedy}\n`,
  );
  expect(text.out).toContain(
    `\n::error file=${SHOP},line=2,title=invalid-value::"orders.weight" is "<b>|200%25".%0A${remedy}\n`,
  );
  expect(readFileSync(summary, 'utf8')).toMatch(
    /^Earlier\.\n[^]*Refused, with 1 error[^]*"\\<b\\>\\\|200%"/,
  );

  const json = await check('--json');
  expect(json.code).toBe(1);
  expect(JSON.parse(json.out)).toEqual({
    ok: false,
    moves: null,
    problems: [
      {
        severity: 'error',
        code: 'invalid-value',
        file: SHOP,
        line: 2,
        message,
        remedy,
      },
    ],
  });
});

it('still prints the report when the summary cannot be written', async () => {
  expect(await check('--summary', join(repo.scratch, 'no/file'))).toEqual({
    code: 2,
    out: 'Passed, with no problems.\n',
    err: expect.stringMatching(/Cannot append to the --summary file.*no\/file/),
  });
});

it("keeps a file's name from becoming a workflow command", async () => {
  write(repo.path, { 'base/a,b\n::notice::hello': '' });
  const commands = (await check('--annotations')).out
    .split('\n')
    .filter(it => /^\s*::/.test(it));
  expect(commands).toEqual([
    expect.stringMatching(
      /^::error file=base\/a%2Cb%0A%3A%3Anotice%3A%3Ahello,line=1,/,
    ),
  ]);
});

it('refuses a link and an oversized file, and accepts their repair', async () => {
  const before = contents(repo.path);
  write(repo.path, { [SHOP]: null, [LEDGER]: '#'.repeat(MAX_FILE_BYTES + 1) });
  write(repo.scratch, { 'weights.yaml': before[SHOP] });
  symlinkSync(join(repo.scratch, 'weights.yaml'), join(repo.path, SHOP));
  expect((await check()).out).toMatch(
    /larger than the limit of 1 MiB[^]*symbolic link/,
  );

  repo.commit({});
  write(repo.path, { [SHOP]: null });
  write(repo.path, { [SHOP]: before[SHOP], [LEDGER]: before[LEDGER] });
  expect(await codes('--base', 'HEAD')).toEqual([]);
});

it('passes on --waive and --fallback', async () => {
  repo.commit({ [LEDGER]: '[' });
  write(repo.path, {
    'base/apps/orders.yaml':
      'team: shop\nport: 81\nselector: { app: orders }\n',
  });
  const codeWith = async (...args) =>
    (await check('--base', 'HEAD', ...args)).code;

  expect(await codeWith('--fallback')).toBe(1);
  expect(await codeWith('--waive', 'backend')).toBe(1);
  expect(
    await codeWith('--fallback', '--waive', 'backend', '--waive', 'rehearsal'),
  ).toBe(0);
});

it.each([
  ['a copy of its file', 'payments: { weight: 50 }\n'],
  ['an oversized file', '#'.repeat(MAX_FILE_BYTES + 1)],
])('lets a team roll back when another has left %s about', async (_, text) => {
  repo.commit({ [`${LEDGER}.orig`]: text });
  write(repo.path, { [SHOP]: 'orders: { weight: 0 }\n' });
  expect(await check('--base', 'HEAD', '--fallback')).toMatchObject({
    code: 0,
    out: expect.stringContaining('warning: Nothing reads this file'),
  });
});

it.each([
  [['--base', 'nope'], /"nope" is not a commit/],
  [['--base', ''], /"" is not a commit/],
  [['--base=--all'], /not a commit/],
  [['--base', 'main', '--waive', 'all'], /rehearsal or backend/],
  [['--waive', 'backend'], /needs --base/],
  [['--json', '--annotations'], /cannot be used with/],
])('takes %j for a wrong call', async (args, message) => {
  expect(await check(...args)).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(message),
  });
});

it.each([
  ['missing', /not a folder/],
  ['.', /not a weights repository/],
])('has nothing to judge in the folder "%s"', async (folder, message) => {
  expect(await cli('check', join(repo.scratch, folder))).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(message),
  });
});
