import type { Page } from 'playwright-core';
import { eventually } from './eventually';

/**
 * Closes a page that may be navigating. Chromium drops a close that meets a navigation's commit
 * (crbug.com/536385539), and `page.close()` then waits for ever without asking again.
 */
export async function closePage(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await eventually(
    async () => {
      if (!page.isClosed()) {
        await session.send('Page.close');
        throw new Error(`${page.url()} does not close.`);
      }
    },
    { intervalMs: 50 },
  );
}
