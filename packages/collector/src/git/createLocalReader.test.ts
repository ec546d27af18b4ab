import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createLocalReader } from './createLocalReader';

const FILES = {
  'migration.yaml': '# é\r\n',
  'base/apps/empty.yaml': '',
  'base/apps/orders.yaml': 'port: 80\n',
};

let top;
let path;
const git = (...args) =>
  execFileSync(
    'git',
    [
      '-C',
      top,
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      '-c',
      'core.autocrlf=false',
      ...args,
    ],
    { encoding: 'utf8', stdio: 'pipe' },
  ).trim();
const filesOf = async options =>
  Object.fromEntries(
    (await createLocalReader({ path, ...options }).read()).files,
  );

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
  }
}

beforeEach(() => {
  top = mkdtempSync(join(tmpdir(), 'clone-'));
  path = join(top, 'weights');
  write({ ...FILES, 'README.md': 'Not needed' });
});
afterEach(() => rmSync(top, { recursive: true }));

it('reads a folder that Git does not track as it is', async () => {
  expect(await filesOf()).toEqual(FILES);
});

it('reads a clone as committed, on the branch asked for', async () => {
  git('init', '-b', 'main');
  git('add', '.');
  git('commit', '-m', 'Start');
  git('checkout', '-b', 'draft');
  write({ 'base/apps/orders.yaml': 'port: 81\n' });
  const reader = createLocalReader({ path });
  expect(Object.fromEntries((await reader.read()).files)).toEqual(FILES);

  git('commit', '-am', 'Edit');
  const { commit, files } = await reader.read();
  expect([commit.sha, files.get('base/apps/orders.yaml')]).toEqual([
    git('rev-parse', 'HEAD'),
    'port: 81\n',
  ]);
  expect(
    Object.fromEntries(await reader.readAt(git('rev-parse', 'main'))),
  ).toEqual(FILES);
  expect(await reader.readAt('f'.repeat(40))).toBeUndefined();
  expect(await filesOf({ branch: 'main' })).toEqual(FILES);
  await expect(filesOf({ branch: 'master' })).rejects.toThrow(
    'has no branch master',
  );
});
