// Runs the real backend against real servers at each size, and holds it to the speed targets.
import { setTimeout as sleep } from 'node:timers/promises';
import { CLUSTERS } from './estate/estateOf.mjs';
import { startBackend } from './estate/startBackend.mjs';
import { startEstate } from './estate/startEstate.mjs';
import { measurePrometheus } from './refresh/measurePrometheus.mjs';
import { hurried, measureSteady } from './refresh/measureSteady.mjs';
import { measureSweeps } from './refresh/measureSweeps.mjs';
import { prepareWays } from './refresh/prepareWays.mjs';
import { queryCountsOf } from './refresh/refreshesIn.mjs';
import { rowsOf } from './refresh/rowsOf.mjs';
import { FOR_VIEWERS, measureViewers } from './viewers/measureViewers.mjs';

const SIZES = (process.env.APPS ?? '100,1000').split(',').map(Number);
/** For the work that is done once, at the start: the doctor's checks, the ledger's past, the first plan. */
const settlingMs = size => 5000 + 10 * size;
/** By how much the intervals are shortened: a divisor of 30, at which a sweep still fits between two refreshes. */
const hasteAt = size =>
  Number(process.env.HASTE ?? { 100: 10, 5000: 1 }[size] ?? 3);

/** The shorter a sweep, the more one hiccup moves it. */
const sweepsAt = size => {
  if (size <= 100) {
    return 45;
  }
  if (size <= 500) {
    return 15;
  }
  return size <= 1000 ? 11 : 7;
};

const stops = [];
const onStop = stop => stops.push(stop);
/** Stops what was started after the first `count`. */
async function stopAll(count = 0) {
  for (const stop of stops.splice(count).reverse()) {
    await stop();
  }
}
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => stopAll().finally(() => process.exit(130)));
}

const noteAt = (size, text) =>
  console.error(`${Math.round(process.uptime())} s, ${size} apps: ${text}`);

async function startSite(size) {
  noteAt(size, 'starting the servers');
  const estate = await startEstate(size, onStop);
  noteAt(size, 'loading Prometheus');
  await estate.keepCurrent();
  noteAt(size, 'starting the backend');
  const backend = await startBackend(estate, onStop, {
    features: FOR_VIEWERS.features,
    settings: { ...FOR_VIEWERS.settings, ...hurried(hasteAt(size)) },
  });
  await estate.keepCurrent();
  await sleep(settlingMs(size));
  return { estate, backend };
}

/** A larger site's sweeps are measured beside those of a new one of the smallest size. */
async function compareSweeps(site, size, steady) {
  const queries =
    CLUSTERS.length * Math.max(...queryCountsOf(steady.refreshes));
  const running = stops.length;
  const sites = [site];
  if (size !== SIZES[0]) {
    const reference = await startSite(SIZES[0]);
    await reference.estate.addBuckets(Date.now());
    sites.unshift(reference);
    // Code that had not been optimised yet would flatter the ratio.
    await measureSweeps([reference], { rounds: 3, queries });
  }
  const rounds = sweepsAt(size);
  const sweeps = await measureSweeps(sites, { rounds, queries });
  await stopAll(running);
  return sweeps;
}

async function measureAt(size) {
  const note = text => noteAt(size, text);
  const haste = hasteAt(size);
  const site = await startSite(size);
  const { estate, backend } = site;

  const ways = await prepareWays(estate);
  await estate.keepCurrent();
  note('steady running');
  const steady = await measureSteady(site, ways, haste);
  note(
    `${Math.round(steady.prometheusMs)} ms a refresh against ${Math.round(steady.baseline.flagger)}; sweeps`,
  );
  await estate.keepCurrent();
  const sweeps = await compareSweeps(site, size, steady);
  const each = sweeps.map(it => Object.values(it).map(Math.round).join('/'));
  note(`stored/bare, and the smallest's, took ${each.join(', ')} ms`);
  note('viewers');
  await estate.keepCurrent();
  const viewers = await measureViewers(estate, backend);
  await backend.server.stop();
  await estate.stopKubernetes();

  note('Prometheus alone');
  const prometheus = await measurePrometheus(estate, ways);
  return { size, steady, sweeps, viewers, prometheus };
}

const columns = [];
let smallest;
for (const size of SIZES) {
  try {
    const result = await measureAt(size).finally(stopAll);
    smallest ??= result;
    columns.push([...rowsOf(result, smallest), ...result.viewers]);
    console.error(
      columns
        .at(-1)
        .map(it => `  ${it.measure}: ${it.figure}`)
        .join('\n'),
    );
  } catch (error) {
    // The other sizes have taken too long to throw away.
    console.error(error);
    columns.push([]);
    process.exitCode = 1;
  }
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
row('Measure', 'Target', ...SIZES.map(it => `${it.toLocaleString('en')} apps`));
row('---', '---', ...SIZES.map(() => '---'));
for (const [measure, [{ target = '' }]] of Map.groupBy(
  columns.flat(),
  it => it.measure,
)) {
  const cells = columns.map(rows => rows.find(it => it.measure === measure));
  row(
    measure,
    target,
    ...cells.map(
      it => `${it?.figure ?? ''}${it?.holds === false ? ' **missed**' : ''}`,
    ),
  );
}
if (columns.flat().some(it => it.holds === false)) {
  process.exitCode = 1;
}
