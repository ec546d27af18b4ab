import type { Page } from 'playwright-core';
import { eventually } from '../support';
import { describeAlerts } from './describeAlerts';
import { describeDossier } from './describeDossier';
import { describeEntities } from './describeEntities';
import { describeGates } from './describeGates';
import { describeIstioShift, describeIstioTraffic } from './describeIstio';
import { describePlanner } from './describePlanner';
import { describeProgress } from './describeProgress';
import { describeRetirement } from './describeRetirement';
import { describeRollback } from './describeRollback';
import { describeTemplates } from './describeTemplates';
import { expectSound } from './findViolations';
import { setUpSite } from './setUpSite';
import { shiftTo50 } from './shiftTo50';
import { toggleFault } from './toggleFault';

const GUESTS_APPS = [
  'cart',
  'checkout',
  'delivery-slots',
  'gift-cards',
  'gift-wrap',
  'orders',
  'promotions',
  'subscriptions',
];

const appsOn = (page: Page) =>
  page.getByRole('rowheader').getByRole('link').allInnerTexts();
const prodOn = (page: Page) =>
  page.getByRole('region', { name: 'prod', exact: true });
const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

function expectApps(page: Page, names: string[]) {
  return eventually(async () =>
    expect((await appsOn(page)).sort()).toEqual([...names].sort()),
  );
}

// Starting the demo is the dearest step, so every test of it shares this start, in this order.
describe('the demo', () => {
  const site = setUpSite();
  const namesOf = async (matches: (app) => boolean) => {
    const { apps } = await site.product.get('/environments/prod/apps');
    return apps.filter(matches).map(app => app.name);
  };

  it('leads the guest from / to every app, problems first, labelled as simulated', async () => {
    const page = await site.visit('/');

    await eventually(async () => {
      const troubled = await namesOf(app =>
        app.findings.some(({ severity }) => severity !== 'info'),
      );
      expect(troubled).toEqual(
        expect.arrayContaining(['shipping', 'recommendations']),
      );
      expect((await appsOn(page)).slice(0, troubled.length).sort()).toEqual(
        troubled.sort(),
      );
    });
    // By name, no app changes its page when something is found about it.
    await button(page, 'App').click();
    const names = (await namesOf(Boolean)).sort();
    await expectApps(page, names.slice(0, 30));
    await button(page, /^Next/).click();
    await expectApps(page, names.slice(30));
    await button(page, /^Previous/).click();
    await expectApps(page, names.slice(0, 30));
    expect(new URL(page.url()).pathname).toBe('/cluster-migration');
    expect(await page.getByText('Simulated data').count()).toBe(1);
    expect(
      await page
        .getByRole('rowgroup')
        .filter({ hasText: 'recommendations' })
        .innerText(),
    ).toContain('new-side-unhealthy');
    expect(
      await page.getByText(/migration-fulfilment.* is suspended/).count(),
    ).toBe(1);
  });

  it('filters and sorts the dashboard, and keeps that in the URL', async () => {
    const page = await site.visit('/cluster-migration');

    await button(page, 'My dependencies').click();
    await expectApps(
      page,
      await namesOf(app => app.dependentTeams.includes('purchase')),
    );
    expect(await appsOn(page)).toContain('payments');
    await button(page, 'Clear filters').click();

    await button(page, /^Direct/).click();
    await expectApps(page, [
      'email-renderer',
      'image-resizer',
      'size-guide',
      'store-finder',
    ]);
    await page
      .getByRole('searchbox', { name: 'Search apps' })
      .pressSequentially('image');
    await expectApps(page, ['image-resizer']);
    await button(page, 'Clear filters').click();

    await button(page, /Team$/).click();
    await page.getByRole('option', { name: 'fulfilment' }).click();
    await expectApps(page, await namesOf(app => app.team === 'fulfilment'));
    await button(page, 'Clear filters').click();

    await button(page, 'Mine').click();
    await button(page, 'App').click();
    await page.getByRole('radio', { name: 'test' }).click();
    await page.reload();
    await page.getByRole('table', { name: 'Apps in test' }).waitFor();
    expect(await appsOn(page)).toEqual(GUESTS_APPS);
  });

  it('answers who still calls an app, and what the guest’s team still calls', async () => {
    const page = await site.visit('/cluster-migration');
    const rows = page
      .getByRole('table', { name: 'Callers' })
      .locator('tbody tr');

    await page.getByRole('link', { name: /callers? of payments/ }).click();
    await page
      .getByRole('heading', { name: 'Who still calls payments.default' })
      .waitFor();
    await rows.first().waitFor();
    for (const row of await rows.allInnerTexts()) {
      expect(row).toMatch(
        /Keep the legacy name\s+payments\.default\.svc\.cluster\.local/,
      );
    }

    await button(page, 'Clear filters').click();
    await button(page, 'My team').click();
    await page.getByText('Use the direct name').first().waitFor();
    expect(
      new Set(
        (await rows.locator('> :nth-child(3)').allInnerTexts()).map(
          cell => cell.split('\n')[0],
        ),
      ),
    ).toEqual(new Set(['purchase']));
    const moving = await rows
      .filter({ hasText: 'Use the direct name' })
      .allInnerTexts();
    expect(moving.filter(row => !row.includes('New cluster'))).toEqual([]);

    await page.goto('/cluster-migration/callers?app=image-resizer');
    await page.getByText(/was observed for|were observed for/).waitFor();
    expect(await page.getByRole('main').innerText()).toContain(
      'no proof that nobody calls',
    );
  });

  it('finds an entity’s app by its annotation', async () => {
    const page = await site.visit('/cluster-migration/apps/accounts');

    await page.getByRole('link', { name: 'See it in the catalog' }).click();
    await page.getByRole('link', { name: 'Migration', exact: true }).click();

    await prodOn(page).getByRole('figure', { name: 'Weight' }).waitFor();
    expect(new URL(page.url()).pathname).toBe(
      '/catalog/default/component/customer-accounts/migration',
    );
    expect(
      await page.getByRole('heading', { level: 3 }).allInnerTexts(),
    ).toEqual(['test', 'prod']);
  });

  it('gives an app with no entity the same page', async () => {
    const page = await site.visit('/cluster-migration');

    await page
      .getByRole('link', { name: 'label-printer', exact: true })
      .click();

    await prodOn(page).getByRole('figure', { name: 'Weight' }).waitFor();
    expect(await page.getByRole('main').innerText()).toContain(
      'No catalog entity is linked',
    );
  });

  it('shows another team’s app, and why the guest may not shift it', async () => {
    const { shiftAccess } = await site.product.get(
      '/environments/prod/apps/payments',
    );
    const page = await site.visit(
      '/catalog/default/component/payments/migration',
    );

    await prodOn(page).getByText(shiftAccess.reason).waitFor();
    expect(await button(page, /^(Shift to|Roll back)/).count()).toBe(0);
  });

  it('keeps the last figures while the backend is out of reach, and says that they are stale', async () => {
    const page = await site.visit('/cluster-migration?mine=true');
    await page.getByText('In sync', { exact: true }).first().waitFor();

    await page.context().setOffline(true);
    await page
      .getByRole('alert')
      .getByText('These figures are stale')
      .waitFor();
    await expectApps(page, GUESTS_APPS);
    expect(await page.getByText('In sync', { exact: true }).count()).toBe(0);

    await page.context().setOffline(false);
    await page.getByText('In sync', { exact: true }).first().waitFor();
  });

  // Its alert fires during the shift below.
  it('shows a fault that is caused through the simulator’s control, and leads to its runbook entry', async () => {
    const page = await site.visit('/cluster-migration/apps/checkout');

    await toggleFault(page, 'Cause');

    await prodOn(page)
      .getByRole('link', { name: 'Runbook for anchor-adopted' })
      .click();
    await page
      .getByRole('article', { name: 'anchor-adopted' })
      .and(page.locator(':focus'))
      .waitFor();
    expect(new URL(page.url()).hash).toBe('#anchor-adopted');
  });

  describeIstioShift(site);

  it('takes an app from "Shift to 50%" to 50% observed, on its entity’s tab', async () => {
    const page = await site.visit(
      '/catalog/default/component/orders/migration',
    );

    await shiftTo50(page);

    const { events } = await site.product.get(
      '/environments/prod/apps/orders/history?range=1h',
    );
    expect(
      events.filter(event => event.type === 'shift-requested'),
    ).toMatchObject([{ from: 10, to: 50 }]);
  });

  describeAlerts(site);

  it.each(['light', 'dark'] as const)(
    'is accessible and fits 1280 px in the %s theme',
    async theme => {
      const page = await site.visit('/cluster-migration', theme);
      const follow = (name: string) =>
        page.getByRole('link', { name, exact: true }).click();
      const chart = prodOn(page).getByRole('figure', { name: 'Weight' });

      await page.locator(`body[data-theme-mode=${theme}]`).waitFor();
      await expectSound(
        'dashboard',
        page.getByRole('table', { name: 'Apps in prod' }),
      );
      await follow('Callers');
      await expectSound(
        'callers',
        page.getByRole('table', { name: 'Callers' }),
      );
      await follow('Sources');
      await expectSound(
        'sources',
        page.getByRole('region', { name: 'Set-up' }),
      );
      await page.getByRole('link', { name: /^Alerts/ }).click();
      await expectSound('alerts', page.getByRole('table', { name: 'Alerts' }));
      await follow('ingress-bypass: cart');
      await button(page, 'Silence').click();
      await expectSound('silence', page.getByRole('dialog'));
      await button(page, 'Cancel').click();
      await expectSound('alert', page.getByRole('region', { name: 'Events' }));
      await follow('Runbook for ingress-bypass');
      await expectSound('runbook', page.getByRole('article'));
      await follow('Apps');
      await page.getByRole('table', { name: 'Apps in prod' }).waitFor();
      await follow('promotions');
      await expectSound('app', chart);
      await follow('See it in the catalog');
      await follow('Migration');
      await expectSound('entity tab', chart);

      const rollBack = prodOn(page).getByRole('button', {
        name: 'Roll back',
        exact: true,
      });
      await rollBack.press('Enter');
      await expectSound('dialog', page.getByRole('dialog').getByRole('table'));
      await page.keyboard.press('Escape');
      await rollBack.and(page.locator(':focus')).waitFor();
    },
  );

  it('keeps the closed alert in the history', async () => {
    const page = await site.visit(
      '/cluster-migration/alerts?state=resolved&app=checkout',
    );

    expect(
      await page
        .getByRole('row', { name: 'anchor-adopted: checkout' })
        .innerText(),
    ).toMatch(/Closed[^]*guest: Being mended[^]*Acknowledged by guest/);
  });

  describeIstioTraffic(site);
  describeEntities(site);
  describeProgress(site);
  describePlanner(site);
  describeGates(site);
  describeDossier(site);
  describeRetirement(site);
  describeRollback(site);
  describeTemplates(site);
});
