import { join } from 'node:path';
import { requireSource } from '../estate/requireSource.mjs';
import { untilQuiet } from '../refresh/holdSweep.mjs';
import { measureLiveness } from './measureLiveness.mjs';
import { measureLoad } from './measureLoad.mjs';
import { measureTable } from './measureTable.mjs';

const { launchChromium } = requireSource('../../support/launchChromium');

/** What `measureViewers` needs of `startBackend`. All its viewers are one user. */
export const FOR_VIEWERS = {
  features: [join(import.meta.dirname, 'yardstick.cjs')],
  settings: { limits: { readsPerMinute: 1e8 } },
};

/** Resolves to rows of `{ measure, figure }`, with `target` and `holds` where there is a target. The backend reads no metrics afterwards. */
export async function measureViewers(estate, backend) {
  const load = await measureLoad(estate, backend);
  const browser = await launchChromium();
  try {
    const { rows, troubled } = await measureLiveness(estate, backend, browser);
    // A viewer's browser does not share its processor with Prometheus.
    estate.tap.guard(() => new Promise(() => {}));
    await untilQuiet({ estate, backend });
    return [
      ...load,
      ...rows,
      ...(await measureTable(backend, browser, troubled)),
    ];
  } finally {
    await browser.close();
  }
}
