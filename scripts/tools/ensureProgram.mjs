import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { findConda, installFromCondaForge } from '../launcher/conda.mjs';
import { cache } from '../launcher/paths.mjs';
import { hasApt, unpackFromDebian } from './debian.mjs';
import { PROGRAMS } from './programs.mjs';

const TOOLS = join(cache, 'tools');

/** Holds the programs alone, so that their libraries' commands shadow nothing. */
const BIN = join(TOOLS, 'bin');

/** Undefined if it is not on PATH or does not run. */
export function versionOf(name) {
  const { oldest, versionArgs = ['--version'] } = PROGRAMS[name];
  const { status, stdout, stderr } = spawnSync(name, versionArgs, {
    encoding: 'utf8',
  });
  if (status !== 0) {
    return undefined;
  }
  // conda-forge's Prometheus does not know its version.
  return /\d+\.\d+/.exec((stdout + stderr).split('\n')[0])?.[0] ?? oldest;
}

function isUsable(name) {
  const { oldest } = PROGRAMS[name];
  return versionOf(name)?.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

/** A script, not a link: some programs find their files from their own path. */
function expose(name, path) {
  const script = `#!/bin/sh\nexec "$(dirname "$0")/${relative(BIN, path)}" "$@"\n`;
  mkdirSync(BIN, { recursive: true });
  rmSync(join(BIN, name), { force: true });
  writeFileSync(join(BIN, name), script, { mode: 0o755 });
}

/** Each fetches a package, and gives the folder that holds its commands. */
const SOURCES = {
  async debian(spec, prefix) {
    if (!hasApt()) {
      throw new Error('it can be fetched only where there is apt-get');
    }
    console.error(`Fetching Debian's ${spec} into .cache/tools.`);
    await unpackFromDebian(spec, prefix);
    return join(prefix, 'usr', 'bin');
  },

  async conda(spec, prefix) {
    const conda = findConda();
    if (!conda) {
      throw new Error('fetching it needs micromamba, mamba or conda');
    }
    console.error(`Fetching ${spec} from conda-forge into .cache/tools.`);
    await installFromCondaForge(conda, prefix, [spec]);
    return join(prefix, 'bin');
  },
};

/** Exposes the program, and the others that would be fetched from the same package. */
async function fetchFrom(source, name) {
  const spec = PROGRAMS[name][source];
  const prefix = join(TOOLS, spec.replace(/[=/]/, '-'));
  const folder = await SOURCES[source](spec, prefix);
  for (const [each, program] of Object.entries(PROGRAMS)) {
    if (each === name || (program.debian ?? program.conda) === spec) {
      expose(each, join(folder, program.file ?? each));
    }
  }
}

/** Puts a program on PATH. Resolves to advice for the user if it cannot. */
export async function ensureProgram(name) {
  if (!Object.hasOwn(PROGRAMS, name)) {
    throw new Error(`scripts/tools/programs.mjs does not list "${name}".`);
  }
  if (!process.env.PATH.startsWith(BIN + delimiter)) {
    process.env.PATH = BIN + delimiter + process.env.PATH;
  }
  if (isUsable(name)) {
    return undefined;
  }

  let reason;
  for (const source of Object.keys(SOURCES).filter(it => PROGRAMS[name][it])) {
    if (reason) {
      console.error(`That gave no ${name}: ${reason}.`);
    }
    try {
      await fetchFrom(source, name);
      if (isUsable(name)) {
        return undefined;
      }
      reason = 'the one that was fetched does not run here';
    } catch (error) {
      reason = error.message;
    }
  }
  return `Put ${name} ${PROGRAMS[name].oldest} or later on PATH: ${reason}.`;
}
