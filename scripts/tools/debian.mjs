import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { outputOf, prepare } from '../launcher/run.mjs';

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

/** Unpacks a package into `folder` without its dependencies, which any user can. */
export async function unpackFromDebian(name, folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  if (isRoot()) {
    await aptGet(['update']);
  }
  await aptGet(['download', name], { cwd: folder });
  const [archive] = readdirSync(folder);
  await prepare('dpkg-deb', ['--extract', archive, '.'], { cwd: folder });
}
