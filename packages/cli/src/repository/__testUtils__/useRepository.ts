import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { runProgram } from '../../program';

export const SHOP = 'overlays/prod/teams/shop/weights.yaml';
export const LEDGER = 'overlays/prod/teams/ledger/weights.yaml';

const FILES = {
  'migration.yaml': `# Café ☕
platform: { github: '@platform' }
timeout: 5s
teams:
  shop: { namespace: shop, github: '@shop' }
  ledger: { namespace: ledger, github: '@ledger' }
environments:
  - name: prod
    old: { address: old.example.com, domain: old.example.com, caConfigMap: ca, entryPoint: in }
    new: { address: new.example.com, domain: new.example.com, caConfigMap: ca, gateway: { namespace: a, name: b, sectionName: c } }
`,
  '.github/CODEOWNERS': `* @platform\n/${SHOP} @shop\n/${LEDGER} @ledger\n`,
  'base/apps/orders.yaml': 'team: shop\nport: 80\nselector: { app: orders }\n',
  'base/apps/payments.yaml':
    'team: ledger\nport: 80\nselector: { app: payments }\n',
  [SHOP]: 'orders: { weight: 20 }\n',
  [LEDGER]: 'payments: { weight: 50 }\n',
};

/** Writes files by relative path. `null` deletes one. */
export function write(folder: string, files: Record<string, string | null>) {
  for (const [path, text] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (text === null) rmSync(file);
    else writeFileSync(file, text);
  }
}

/** Every file below a folder, with its text. */
export function contents(folder: string): Record<string, string> {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter(entry => entry.isFile())
      .map(entry => join(entry.parentPath, entry.name))
      .map(file => [relative(folder, file), readFileSync(file, 'utf8')]),
  );
}

export async function cli(...args: string[]) {
  const output = { out: '', err: '' };
  const code = await runProgram(['node', 'cluster-migration', ...args], {
    out: text => (output.out += text),
    err: text => (output.err += text),
  });
  return { code, ...output };
}

/** Gives each test a Git repository with one valid commit, inside a scratch folder. */
export function useRepository() {
  const repo = {
    scratch: '',
    path: '',
    git: (...args: string[]) =>
      execFileSync(
        'git',
        [
          '-c',
          'user.name=Test',
          '-c',
          'user.email=test@example.com',
          '-c',
          'commit.gpgSign=false',
          ...args,
        ],
        { cwd: repo.path, encoding: 'utf8', stdio: 'pipe' },
      ).trim(),
    commit(files: Record<string, string | null>) {
      write(repo.path, files);
      repo.git('add', '.');
      repo.git('commit', '--message=Change');
      return repo.git('rev-parse', 'HEAD');
    },
  };
  beforeEach(() => {
    repo.scratch = mkdtempSync(join(tmpdir(), 'weights-'));
    repo.path = join(repo.scratch, 'my repo');
    mkdirSync(repo.path);
    repo.git('init', '--initial-branch=main');
    repo.commit(FILES);
  });
  afterEach(() => rmSync(repo.scratch, { recursive: true }));
  return repo;
}
