import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from './paths.mjs';
import { outputOf } from './run.mjs';
import { unpackFromNpm } from './unpackFromNpm.mjs';

const VERSION = '4.18.1';
const INTEGRITY =
  'sha512-EH+A4TxAtBWXKE0DGQxW9Bo9crXHLJ73mfxjTQJuv8XonNWWTpei8BQ5JjczHJNU9GROTycwMFn8iOvRIZXUcA==';

/** The path of the pinned Yarn, fetched on first use. */
export async function findYarn() {
  // Yarn ignores .npmrc. Passing the address this way keeps it out of yarn.lock.
  process.env.YARN_NPM_REGISTRY_SERVER ??=
    process.env.npm_config_registry ??
    outputOf('npm', ['config', 'get', 'registry', '--no-workspaces']);

  const folder = join(cache, `yarn-${VERSION}`);
  const yarn = join(folder, 'yarn');
  if (!existsSync(yarn)) {
    await unpackFromNpm(
      { spec: `@yarnpkg/cli-dist@${VERSION}`, integrity: INTEGRITY },
      folder,
    );
    chmodSync(join(folder, 'bin', 'yarn.js'), 0o755);
    symlinkSync(join('bin', 'yarn.js'), yarn);
  }
  return yarn;
}
