import { rmSync } from 'node:fs';
import { outputOf, prepare } from './run.mjs';

/** The first of micromamba, mamba and conda that is installed. */
export function findConda() {
  return ['micromamba', 'mamba', 'conda'].find(name =>
    outputOf(name, ['--version']),
  );
}

/** Installs conda-forge packages into `prefix`, replacing what is there. */
export async function installFromCondaForge(conda, prefix, packages) {
  rmSync(prefix, { recursive: true, force: true });
  await prepare(conda, [
    ...['create', '--yes', '--quiet', '--prefix', prefix],
    ...['--override-channels', '--channel', 'conda-forge'],
    ...packages,
  ]);
}
