import { findFreePort } from '@cluster-migration/simulator';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { closePage, eventually, ROOT } from '../support';
import { serverIn, shell } from './__testUtils__/shell';
import {
  expectOrdersInTable,
  openWindow,
  useOnStop,
  type Setting,
} from './Setting';

/** The tests of the tarballs, and of the Backstage in `host/` that has installed them. */
// eslint-disable-next-line jest/no-export -- It is no test file of its own: it shares the servers.
export function describeHost(
  setting: Setting,
  isBuilt: () => Promise<unknown>,
) {
  const cwd = join(setting.folder, 'host');

  describe('the tarballs', () => {
    beforeAll(isBuilt);
    const tar = (args: string) =>
      shell(`tar ${args}`, { cwd: `${cwd}/vendor` });

    it.each(['', '-backend', '-common', '-scaffolder-backend-module'])(
      'backstage-plugin%s has its code, types, report and licence, and needs no private package',
      async suffix => {
        const file = `backstage-plugin${suffix}.tgz`;
        const { main, types, dependencies } = JSON.parse(
          await tar(`-xzOf ${file} package/package.json`),
        );
        expect((await tar(`-tzf ${file}`)).split('\n')).toEqual(
          expect.arrayContaining(
            [main, types, 'report.api.md', 'README.md', 'LICENSE'].map(it =>
              join('package', it),
            ),
          ),
        );
        expect(Object.keys(dependencies).join()).not.toMatch(
          /@cluster-migration\/(?!backstage-plugin-common)/,
        );
      },
    );

    it('give the backend its migrations, and a schema that marks secrets', () => {
      const installed = join(
        cwd,
        'node_modules/@cluster-migration/backstage-plugin-backend',
      );
      expect(readdirSync(join(installed, 'migrations'))).toEqual(
        readdirSync(join(ROOT, 'plugins/cluster-migration-backend/migrations')),
      );
      const { configSchema } = require(join(installed, 'package.json'));
      const schema = require(join(installed, configSchema));
      expect(schema.properties).toHaveProperty('clusterMigration');
      expect(JSON.stringify(schema)).toMatch(
        /"serviceAccountToken":\{[^}]*"visibility":"secret"/,
      );
    });
  });

  describe('a Backstage that follows docs/install.md', () => {
    const errors: Error[] = [];
    const onStop = useOnStop();
    let url: string;
    let window: BrowserContext;

    beforeAll(async () => {
      await isBuilt();
      const { options, writeConfig } = setting.site;
      const own = writeConfig('host', it => (it.environments.length = 1));
      const port = await findFreePort();
      url = `http://localhost:${port}`;
      const server = serverIn(
        {
          cwd,
          env: { ...options.env, PORT: `${port}`, NODE_ENV: 'development' },
        },
        [
          ...[process.execPath, '--require'],
          require.resolve('@backstage/cli-node/config/nodeTransform.cjs'),
          'packages/backend/src/index.ts',
          ...['--config', 'app-config.yaml'],
          ...['--config', join(options.cwd, own)],
        ],
        `${url}/.backstage/health/v1/readiness`,
      );
      onStop.push(() => server.stop());
      await server.start();
      window = await openWindow(setting, url, errors);
    });

    afterEach(async () => {
      await Promise.all(window.pages().map(closePage));
      if (errors.length > 0) {
        throw new Error(`A page threw: ${errors.splice(0).join('\n')}`);
      }
    });

    async function visit(app: string, path: string) {
      await window.addCookies([{ name: 'app', value: app, url }]);
      const page = await window.newPage();
      await page.addInitScript(isListing => {
        // The default sign-in page remembers its guest here.
        localStorage.setItem('@backstage/core:SignInPage:provider', 'guest');
        if (isListing) {
          // An app without `app.packages` has discovered nothing.
          Object.defineProperty(globalThis, '__@backstage/discovered__', {
            set() {},
          });
        }
      }, app === 'listing');
      await page.goto(path);
      return page;
    }

    it('shows the dashboard when the plugin is among its features', async () => {
      await expectOrdersInTable(await visit('listing', '/cluster-migration'));
    });

    it.each([
      ['new', 'discovering', 'Cluster Migration'],
      ['legacy', 'legacy', 'Migration page'],
    ])(
      'on the %s frontend system, leads from the card to both tabs and the dashboard',
      async (_, app, sidebarItem) => {
        const page = await visit(
          app,
          '/catalog/default/component/order-service',
        );
        const card = page.getByRole('region', { name: 'Cluster migration' });
        await eventually(async () =>
          expect(await card.innerText()).toContain('25%'),
        );
        const weights = page.getByRole('table', {
          name: 'Served by the new cluster',
        });
        const loadedAt = await page.evaluate(() => performance.timeOrigin);

        await card.getByRole('link', { name: /^Details/ }).click();
        await page.waitForURL('**/order-service/migration');
        await weights.waitFor();

        await page.locator('a[href$="/group/shop"]').first().click();
        await page.waitForURL('**/group/shop');
        // Until the group has loaded, Backstage keeps the component's card, which then has this link too.
        await page.locator('a[href$="/group/shop/migration"]').first().click();
        await expectOrdersInTable(page);

        await page.locator('nav').getByLabel(sidebarItem).first().click();
        await page.waitForURL(
          ({ pathname }) => pathname === '/cluster-migration',
        );
        await expectOrdersInTable(page);
        await page.getByRole('link', { name: 'payments', exact: true }).click();
        await page.waitForURL(/\/cluster-migration\/apps\/payments/);
        await weights.waitFor();
        expect(await page.evaluate(() => performance.timeOrigin)).toBe(
          loadedAt,
        );
      },
    );
  });
}
