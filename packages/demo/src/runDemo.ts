import { writeFile } from 'node:fs/promises';
import {
  catalogEntities,
  runInRealTime,
  shop,
  startGitHub,
  startHostedWorld,
} from '@cluster-migration/simulator';
import { stringify } from 'yaml';
import { checkPortIsFree } from './checkPortIsFree';
import { claimDataFolder } from './claimDataFolder';
import { Cleanups } from './Cleanups';
import { createDemoBackend } from './createDemoBackend';
import { createSimulation } from './createSimulation';
import { createWarner } from './createWarner';
import { demoConfig } from './demoConfig';
import { loadConfig } from './loadConfig';
import type { Options } from './readOptions';
import { startLab } from './startLab';
import { inProcess } from './Venue';

const SEED = 1;

/** Runs the demo or the lab until `signal` aborts, and leaves nothing running. */
export async function runDemo(
  options: Options,
  signal: AbortSignal,
): Promise<void> {
  const cleanups = new Cleanups();
  try {
    await run(options, cleanups, signal);
  } finally {
    await cleanups.run();
  }
}

async function run(
  { mode, configFiles, dataFolder }: Options,
  cleanups: Cleanups,
  signal: AbortSignal,
) {
  const estate = shop;
  const base = await loadConfig(configFiles);
  await checkPortIsFree(
    base.getOptionalString('backend.listen.host'),
    String(base.get('backend.listen.port')),
  );
  const { paths, release } = await claimDataFolder(dataFolder);
  cleanups.add(release);

  say(`Starting the ${mode}, and replaying five simulated weeks…`);
  const github = await startGitHub({ owner: estate.organisation });
  cleanups.add(github.stop);
  const world = await startHostedWorld(github.repository, {
    estate,
    startedAt: Date.now(),
    seed: SEED,
    onError: createWarner(signal),
  });
  signal.throwIfAborted();
  const venue =
    mode === 'lab'
      ? await startLab({
          estate,
          world,
          kubeconfig: paths.kubeconfig,
          cleanups,
          signal,
        })
      : inProcess(world);

  await writeFile(
    paths.catalog,
    catalogEntities(estate)
      .map(entity => stringify(entity))
      .join('---\n'),
  );
  await writeFile(
    paths.config,
    stringify(demoConfig({ base, estate, github, venue, paths })),
    { mode: 0o600 },
  );
  const config = await loadConfig([...configFiles, paths.config]);
  const { simulation, replayed } = createSimulation(world, venue, signal);
  signal.throwIfAborted();

  const backend = createDemoBackend(config, simulation, cleanups);
  try {
    // The present follows the past at once, whether or not every other plugin has started.
    const present = replayed.then(() =>
      runInRealTime(world, () => signal.aborted),
    );
    await Promise.race([present, Promise.all([backend.start(), replayed])]);
    signal.throwIfAborted();
    say(
      `The dashboard is at ${config.getString('app.baseUrl')}/cluster-migration`,
    );
    say(`The weights repository is at ${github.repository.url}`);
    await present;
  } finally {
    await backend.stop();
  }
}

function say(line: string): void {
  process.stdout.write(`${line}\n`);
}
