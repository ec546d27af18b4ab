import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { writeFiles } from '../../../support';

/** The one environment that the repository knows. */
export const ENVIRONMENT = 'EU_West.2';

const app = (team: string, name: string) =>
  `team: ${team}\nport: 80\nselector: { app: ${name} }\ntimeout: 30s\n`;

const FILES = {
  'migration.yaml': `
platform: { github: '@acme/platform', group: 'group:default/platform' }
teams:
  shop: { namespace: shop, github: '@acme/shop', group: 'group:default/shop' }
  ledger: { namespace: team-ledger, github: '@acme/ledger', group: 'group:default/ledger' }
environments:
  - name: ${ENVIRONMENT}
    old: { address: lb.old.example.com, domain: old.example.com, caConfigMap: old-ca, entryPoint: crossing }
    new:
      address: lb.new.example.com
      domain: new.example.com
      caConfigMap: new-ca
      gateway: { namespace: traefik, name: traefik, sectionName: crossing }
`,
  'base/apps/cart.yaml': app('shop', 'cart'),
  'base/apps/mail.yaml': app('shop', 'mail'),
  'base/apps/orders.yaml': app('shop', 'orders'),
  'base/apps/payments.yaml': app('ledger', 'payments'),
  'base/apps/profile.yaml': app('shop', 'profile'),
  'base/apps/search.yaml': app('shop', 'search'),
  [`overlays/${ENVIRONMENT}/teams/shop/weights.yaml`]: `
cart: { weight: 100 }
mail: { weight: 0 }
orders: { weight: 25% }
profile: { weight: 030 }
search: { weight: "50" }
`,
  [`overlays/${ENVIRONMENT}/teams/ledger/weights.yaml`]:
    'payments:\n  weight: 0\n',
};

/** Makes a local clone of a weights repository, and gives its one commit. */
export function writeRepository(folder: string): string {
  writeFiles(folder, FILES);
  const git = (...args: string[]) =>
    execFileSync('git', args, {
      cwd: folder,
      encoding: 'utf8',
      env: {
        PATH: process.env.PATH,
        GIT_CONFIG_GLOBAL: devNull,
        GIT_CONFIG_NOSYSTEM: '1',
        // Long enough ago that nothing can still be rolling out.
        GIT_AUTHOR_DATE: '2024-05-01T07:55:00Z',
        GIT_COMMITTER_DATE: '2024-05-01T07:55:00Z',
      },
    });
  git('init', '--initial-branch=main');
  git('add', '.');
  git(
    '-c',
    'user.name=Platform',
    '-c',
    'user.email=platform@example.com',
    'commit',
    '-m',
    'Register the apps',
  );
  return git('rev-parse', 'HEAD').trim();
}
