// Packs the Backstage plugins as dist/<name>.tgz, for installing into another Backstage.
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../launcher/paths.mjs';
import { prepare } from '../launcher/run.mjs';

// A package's build reads the declarations that tsc writes.
await prepare('tsc', []);
mkdirSync(join(root, 'dist'), { recursive: true });

for (const folder of readdirSync(join(root, 'plugins'))) {
  const cwd = join(root, 'plugins', folder);
  const { name } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  const tarball = join(root, 'dist', `${basename(name)}.tgz`);
  await prepare('backstage-cli', ['package', 'build'], { cwd });
  // The licence must travel with each copy, and Yarn packs only the package's own folder.
  copyFileSync(join(root, 'LICENSE'), join(cwd, 'LICENSE'));
  try {
    await prepare('yarn', ['pack', '--out', tarball], { cwd });
  } finally {
    rmSync(join(cwd, 'LICENSE'));
  }
  console.log(tarball);
}
