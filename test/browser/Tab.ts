import type { BrowserContext, Page } from 'playwright-core';
import { closePage } from '../support';

/** No route has this path, so every page of the app is unmounted there, with all that it has read. */
const NOWHERE = '/nowhere';

/** Changes the address as the browser's Back button would, which the app's router follows. */
function navigate(page: Page, path: string) {
  return page.evaluate(to => {
    window.history.pushState(null, '', to);
    window.dispatchEvent(new PopStateEvent('popstate'));
    window.scrollTo(0, 0);
  }, path);
}

/** A tab that keeps the app loaded from one test to the next, since loading it costs more than most tests. */
export class Tab {
  #page?: Page;

  constructor(
    private readonly window: BrowserContext,
    private readonly origin: string,
  ) {}

  /** Shows a path or a URL. While the tab is in use, or for another site, it opens another. */
  async open(path: string, colorScheme: 'light' | 'dark'): Promise<Page> {
    const kept = this.#page;
    if (kept && this.#isOurs(path)) {
      this.#page = undefined;
      await kept.emulateMedia({ colorScheme });
      await kept.locator(`body[data-theme-mode=${colorScheme}]`).waitFor();
      await navigate(kept, path);
      return kept;
    }
    const page = await this.window.newPage();
    await page.emulateMedia({ colorScheme });
    await page.goto(path);
    return page;
  }

  /** Closes all that a test has opened, but for one tab of the app, which it empties. */
  async clear(): Promise<void> {
    await this.window.setOffline(false);
    const pages = this.window.pages();
    const kept = pages.find(page => this.#isOurs(page.url()));
    await Promise.all(pages.filter(page => page !== kept).map(closePage));
    if (kept && kept !== this.#page) {
      // A pointer that rested on a control would hover over the next test's page.
      await kept.mouse.move(1279, 0);
      await navigate(kept, NOWHERE);
      await kept.getByText('PAGE NOT FOUND').waitFor();
      // React Aria keeps what it has announced for seconds, and that names elements which are gone.
      await kept
        .locator('[data-live-announcer] [role=log] > *')
        .evaluateAll(messages => messages.forEach(it => it.remove()));
      this.#page = kept;
    }
  }

  #isOurs(path: string): boolean {
    return new URL(path, this.origin).origin === this.origin;
  }
}
