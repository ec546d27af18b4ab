import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';
import { prepare } from './run.mjs';
import { whenChanged } from './whenChanged.mjs';

/** Installs dependencies when the lockfile or a manifest has changed. */
export async function ensureInstalled(yarn) {
  const workspaces = ['packages', 'plugins'].flatMap(parent =>
    readdirSync(join(root, parent)).map(name => join(parent, name)),
  );
  const manifests = ['.', 'test', ...workspaces].map(folder =>
    join(folder, 'package.json'),
  );
  await whenChanged(
    {
      name: 'install',
      inputs: ['yarn.lock', ...manifests],
      output: 'node_modules/.yarn-state.yml',
    },
    async () => {
      console.error(
        'Installing dependencies. The first time takes a minute or two.',
      );
      await prepare(yarn, ['install']);
    },
  );
}
