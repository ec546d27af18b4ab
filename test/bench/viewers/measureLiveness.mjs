import { setTimeout as sleep } from 'node:timers/promises';
import { CLUSTERS, ENVIRONMENT } from '../estate/estateOf.mjs';
import { hasMetricsOf } from '../refresh/holdSweep.mjs';
import { clusterOf, isNarrowed, parse } from '../refresh/refreshesIn.mjs';
import { openDashboard } from './openDashboard.mjs';
import { quantile } from '../quantile.mjs';

const LONGEST_MS = 2_000;
/** Before each change. One that follows at once meets every pause that the last has caused. */
const PAUSES_MS = [1500, 0, 0, 200, 400, 600, 800, 1000, 0, 1200];
/** While a sweep is awaited or under way. */
const BETWEEN_MS = 250;

/** Runs in the page. The old cluster's applied weight is the first line of the fourth column. */
function watchApplied({ app, weight }) {
  const shown = () =>
    [...document.querySelectorAll('tbody th a')]
      .find(link => link.textContent === app)
      ?.closest('tr').cells[3].firstChild.textContent;
  window.changed = window
    .whenPainted(() => shown()?.endsWith(` ${weight}%`))
    .then(() => Date.now());
}

/** Makes the next refresh a sweep, by refusing its list of apps. Gives a function that tells whether it is stored. */
function provokeSweep({ tap }, backend, app) {
  const refusedAt = new Map();
  tap.guard(async entry => {
    const request = parse(entry);
    if (!isNarrowed(request) || refusedAt.has(clusterOf(request))) {
      return true;
    }
    refusedAt.set(clusterOf(request), request.time);
    return false;
  });
  return async () => {
    if (refusedAt.size < CLUSTERS.length) {
      return false;
    }
    const time = Math.min(...refusedAt.values());
    const path = `/environments/${ENVIRONMENT}/apps/${app}`;
    return hasMetricsOf(await backend.get(path), time);
  };
}

function rowOf(measure, durations) {
  const [median, longest] = [0.5, 1].map(it => quantile(durations, it));
  return {
    measure,
    target: `Within ${LONGEST_MS / 1000} s`,
    figure: `Median ${median} ms, longest of ${durations.length} ${longest} ms`,
    holds: longest <= LONGEST_MS,
  };
}

/** From just before a route is patched on the API server, until an open dashboard shows its weight. */
export async function measureLiveness(estate, backend, browser) {
  const [{ name: app, weight: desired }] = estate.apps;
  // By name, the app stays on the first page whatever is found about it.
  const url = `${backend.url}/cluster-migration?sort=name`;
  const page = await openDashboard(browser, url);
  let changes = 0;

  async function timeChange(pause) {
    const weight = 21 + (changes++ % 20);
    await sleep(pause);
    await page.evaluate(watchApplied, { app, weight });
    const started = Date.now();
    await estate.setRoute(app, 'old', weight);
    return (await page.evaluate(() => window.changed)) - started;
  }

  try {
    const [usual, swept] = [[], []];
    for (const pause of PAUSES_MS) {
      usual.push(await timeChange(pause));
    }
    const { apps } = await backend.status();

    const isStored = provokeSweep(estate, backend, app);
    do {
      swept.push(await timeChange(BETWEEN_MS));
    } while (!(await isStored()));
    // This one meets the page as it takes in all apps.
    swept.push(await timeChange(0));

    return {
      troubled: apps.find(({ name }) => name === app),
      rows: [
        rowOf(
          'A route changed in the cluster, until an open page shows it',
          usual,
        ),
        rowOf('Likewise, again and again until a sweep is stored', swept),
      ],
    };
  } finally {
    estate.tap.guard();
    await estate.setRoute(app, 'old', desired);
    await page.close();
  }
}
