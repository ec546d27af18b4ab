import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, prepare } from '../launcher/run.mjs';

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

export const hasApt = () => outputOf('apt-get', ['--version']) !== undefined;

export const isRoot = () => process.getuid?.() === 0;

function aptGet(args, options) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return prepare('apt-get', ['-qq', ...args], { env, ...options });
}

/** Installs a package on the system, which only root can. */
export async function installFromDebian(name) {
  await aptGet(['update']);
  await aptGet(['install', '--no-install-recommends', name]);
}

function findMirror() {
  const targets = outputOf('apt-get', [
    'indextargets',
    '--no-release-info',
    '--format',
    '$(REPO_URI)',
  ]);
  const mirror = targets?.split('\n').find(uri => uri.endsWith('/debian/'));
  if (!mirror) {
    throw new Error("apt has no mirror of Debian's");
  }
  return mirror;
}

/** Options with which apt knows only one release, and keeps what it knows in `folder`. */
function confinedTo(release, folder) {
  const list = join(folder, 'sources.list');
  mkdirSync(join(folder, 'lists', 'partial'), { recursive: true });
  writeFileSync(
    list,
    `deb [signed-by=${KEYRING}] ${findMirror()} ${release} main\n`,
  );
  return [
    `Dir::Etc::SourceList=${list}`,
    'Dir::Etc::SourceParts=/dev/null',
    `Dir::State::Lists=${join(folder, 'lists')}`,
    `Dir::Cache=${folder}`,
    'Acquire::Languages=none',
  ].flatMap(option => ['-o', option]);
}

/**
 * Unpacks a package into `folder` without its dependencies, which any user can.
 *
 * @param spec - Its name, or `name/release` for another release than the system's.
 */
export async function unpackFromDebian(spec, folder) {
  rmSync(folder, { recursive: true, force: true });
  const work = join(folder, 'apt');
  mkdirSync(work, { recursive: true });
  const [, release] = spec.split('/');
  const options = release ? confinedTo(release, work) : [];
  if (release || isRoot()) {
    await aptGet([...options, 'update']);
  }
  await aptGet([...options, 'download', spec], { cwd: work });
  const archive = readdirSync(work).find(file => file.endsWith('.deb'));
  await prepare('dpkg-deb', ['--extract', join(work, archive), folder]);
  rmSync(work, { recursive: true });
}
