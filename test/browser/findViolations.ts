import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds seriously wrong with a page, or with one part of it, one line for each element. */
export async function findViolations(
  page: Page,
  selector = 'html',
): Promise<string[]> {
  // A fading dialog has less contrast than it ends with.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  await page.evaluate(axe.source);
  const { violations }: axe.AxeResults = await page.evaluate(
    `axe.run(${JSON.stringify(selector)})`,
  );

  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
}

/** The elements that have to be scrolled sideways, the page among them. */
export function findSidewaysScrolling(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    Array.from(document.querySelectorAll('html, :has(> table)'))
      .filter(element => element.scrollWidth > element.clientWidth)
      .map(element => element.outerHTML.slice(0, 200)),
  );
}
