import { root } from './launcher/paths.mjs';
import { whenChanged } from './launcher/whenChanged.mjs';

export const CLI_BUNDLE = 'packages/cli/dist/cluster-migration.cjs';

/** On an older Node, the bundle would fail half way with an error that does not say why. */
const BANNER = `#!/usr/bin/env node
if (parseInt(process.versions.node, 10) < 22) {
  console.error('error: cluster-migration needs Node 22.19 or later, and this is ' + process.version + '.');
  process.exit(2);
}
// A user can do nothing about what a bundled library has deprecated.
process.noDeprecation = true;`;

/** Bundles the CLI into one file, unless it is up to date. */
export function buildCli() {
  const inputs = [
    'yarn.lock',
    'scripts/buildCli.mjs',
    'packages/cli/src',
    'packages/core/src',
    'packages/collector/src',
    'plugins/cluster-migration-common/src',
  ];
  return whenChanged({ name: 'cli', inputs, output: CLI_BUNDLE }, async () => {
    const { build } = await import('esbuild');
    await build({
      absWorkingDir: root,
      entryPoints: ['packages/cli/src/index.ts'],
      outfile: CLI_BUNDLE,
      bundle: true,
      platform: 'node',
      target: 'node22',
      banner: { js: BANNER },
      // Only config-loader's schema collection wants these, and the CLI does not use it.
      external: [
        'typescript',
        'typescript-json-schema',
        'ts-json-schema-generator',
      ],
      logLevel: 'error',
    });
  });
}
