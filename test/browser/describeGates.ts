import type { Page } from 'playwright-core';
import { eventually } from '../support';
import { findViolations } from './findViolations';
import type { Site } from './setUpSite';

const button = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

async function openShift(page: Page, name: string) {
  await page
    .getByRole('region', { name: 'prod', exact: true })
    .getByRole('button', { name, exact: true })
    .click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('list', { name: 'Gates' }).waitFor();
  await dialog.getByRole('figure').waitFor();
  return dialog;
}

/** The tests of gates. They decide about `delivery-slots` and `gift-cards` in prod, and merge nothing. */
// eslint-disable-next-line jest/no-export -- It is no test file of its own: it shares the demo's start.
export function describeGates(site: Site): void {
  describe('its gates', () => {
    it('hold the first raise back until the owner has confirmed, by keyboard', async () => {
      const page = await site.visit('/cluster-migration/apps/delivery-slots');
      await page
        .getByText('10% can follow once the owner has confirmed')
        .waitFor();
      const dialog = await openShift(page, 'Shift to 10%');
      expect(await button(page, 'Open pull request').isDisabled()).toBe(true);
      expect(await findViolations(page)).toEqual([]);

      for (const box of await dialog.getByRole('checkbox').all()) {
        await box.press('Space');
      }
      await button(page, 'Record confirmation').press('Enter');
      await dialog.getByText('every gate has passed').waitFor();
      expect(await button(page, 'Open pull request').isEnabled()).toBe(true);
    });

    it("let a quiet app's owner go on", async () => {
      const page = await site.visit(
        '/cluster-migration/apps/gift-cards?env=prod&gates=50',
      );
      await button(page, 'Acknowledge').click();

      const dialog = page.getByRole('dialog');
      await dialog.getByText('50% can follow now').waitFor();
      expect(await dialog.innerText()).toContain('Acknowledged by guest');
    });

    it("carry the platform group's override into the pull request and its status", async () => {
      const page = await site.visitAsPlatform(
        '/cluster-migration/apps/delivery-slots',
        'dark',
      );
      const dialog = await openShift(page, 'Set the weight to 90%');
      await dialog.getByText('delivery-slots is at 50% in test.').waitFor();

      await dialog.getByText('Override as the platform group').click();
      await dialog
        .getByRole('checkbox', { name: 'This step was rehearsed' })
        .press('Space');
      await dialog
        .getByRole('textbox', { name: 'Reason' })
        .fill('<b>Load</b> test');
      expect(await findViolations(page)).toEqual([]);
      await button(page, 'Override').click();
      await button(page, 'Open pull request').click();

      const link = dialog.getByRole('link', { name: 'Review pull request' });
      await page.goto((await link.getAttribute('href')) ?? '');
      expect(await page.getByRole('article').innerText()).toMatch(
        /Override of rehearsed .*platform-guest.*<b>Load<\/b> test/,
      );
      await eventually(async () => {
        await page.reload();
        expect(
          await page.getByRole('list', { name: 'Checks' }).allInnerTexts(),
        ).toEqual([expect.stringMatching(/Successful[^]*waived rehearsed/)]);
      });
      await page.getByRole('button', { name: 'Close pull request' }).click();
      await page.getByText('Closed without merging').waitFor();
    });
  });
}
