import { holdSweep, untilQuiet } from './holdSweep.mjs';
import { measureBare } from './measureBare.mjs';

/** One sweep of each site, each followed by its bare queries, while nothing else runs. Undefined unless all are whole. */
async function measureRound(sites, queryCount) {
  const held = await Promise.all(sites.map(it => holdSweep(it, queryCount)));
  await Promise.all(sites.map(untilQuiet));
  const results = [];
  for (const [index, site] of sites.entries()) {
    const sweep = await held[index].run();
    await untilQuiet(site);
    if (sweep) {
      const bareMs = await measureBare(site.estate, sweep.queries);
      await untilQuiet(site);
      results.push({ ms: sweep.ms, bareMs });
    }
  }
  held.forEach(({ release }) => release());
  return results.length === sites.length ? results : undefined;
}

/**
 * Gives `{ ms, bareMs, smallestMs, smallestBareMs }` for each round. A machine's speed can drift, so what is to be
 * compared is measured back to back.
 *
 * @param sites - Each an `{ estate, backend }`, the smallest first. The figures are the last one's.
 * @param queries - How many a whole sweep has. No other counts.
 */
export async function measureSweeps(sites, { rounds, queries }) {
  const measured = [];
  for (let tries = 0; measured.length < rounds; tries++) {
    if (tries === 3 * rounds) {
      throw new Error(`Too few sweeps had all ${queries} queries.`);
    }
    for (const { estate } of sites) {
      await estate.keepCurrent();
    }
    const results = await measureRound(sites, queries);
    if (results) {
      const [{ ms: smallestMs, bareMs: smallestBareMs }] = results;
      measured.push({ ...results.at(-1), smallestMs, smallestBareMs });
    } else {
      console.error(
        `A sweep did not have ${queries} queries, and is left out.`,
      );
    }
  }
  return measured;
}
