import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildApp } from '../buildApp.mjs';
import { callerFolder } from '../launcher/paths.mjs';
import { run } from '../launcher/run.mjs';
import { ensureTools } from '../tools.mjs';

const USAGE = `npm start                    the demo
npm start -- --lab           the same estate on real kube-apiservers and a real Prometheus
npm start -- --config FILE   your own clusters; repeat it to layer several files

PORT chooses the port (default: 7007).`;

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  try {
    const options = {
      lab: { type: 'boolean' },
      config: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean' },
    };
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(`${error.message}\n\n${USAGE}`);
  }
}

const { lab, config, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (lab && config.length) {
  refuse(`Choose either --lab or --config.\n\n${USAGE}`);
}

const ownFiles = config.map(file => resolve(callerFolder, file));
ownFiles
  .filter(file => !existsSync(file))
  .forEach(file => refuse(`There is no file ${file}.`));

if (lab) {
  const { missing } = await ensureTools([
    'etcd',
    'kube-apiserver',
    'prometheus',
  ]);
  if (missing.length) {
    refuse(
      missing
        .map(({ name, howToGet }) => `The lab needs ${name}. ${howToGet}`)
        .join('\n'),
    );
  }
}
await buildApp();

if (ownFiles.length && !process.env.DATA_DIR) {
  // Two files may both have a "prod". Their histories and callers must not mix.
  const id = createHash('sha256').update(ownFiles[0]).digest('hex').slice(0, 8);
  process.env.DATA_DIR = join('.data', `${parse(ownFiles[0]).name}-${id}`);
  console.error(
    `History is kept in ${process.env.DATA_DIR}, unless the file sets backend.database.`,
  );
}

const entry = ownFiles.length
  ? 'packages/backend/src/index.ts'
  : 'packages/demo/src/index.ts';
const files = ['app-config.yaml', 'config/local.yaml', ...ownFiles];
process.exitCode = await run(
  process.execPath,
  [
    ...[
      '--no-node-snapshot',
      '--require',
      '@backstage/cli-node/config/nodeTransform.cjs',
    ],
    entry,
    ...(lab ? ['--lab'] : []),
    ...files.flatMap(file => ['--config', file]),
  ],
  // Backstage lets a guest in only in development.
  { env: { ...process.env, NODE_ENV: 'development' } },
);
