import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { buildApp } from '../buildApp.mjs';
import { buildCli, CLI_BUNDLE } from '../buildCli.mjs';
import { root } from '../launcher/paths.mjs';
import { run } from '../launcher/run.mjs';
import { ensureTools } from '../tools.mjs';
import { versionOf } from '../tools/ensureProgram.mjs';

// A benchmark is a script test/bench/<name>.bench.mjs that exits with 1 if it misses its target.
// It finds the built CLI at $CLI_BUNDLE.
const FOLDER = join(root, 'test', 'bench');
const SUFFIX = '.bench.mjs';
const PROGRAMS = {
  speed: ['etcd', 'kube-apiserver', 'prometheus', 'chromium'],
  year: ['postgres', 'initdb'],
};

const known = readdirSync(FOLDER)
  .filter(file => file.endsWith(SUFFIX))
  .map(file => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find(name => !known.includes(name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". There are: ${known.join(', ')}.`,
  );
  process.exit(2);
}

const { missing } = await ensureTools(
  chosen.flatMap(name => PROGRAMS[name] ?? []),
);
if (missing.length) {
  for (const { name, howToGet } of missing) {
    console.error(`The benchmarks need ${name}. ${howToGet}`);
  }
  process.exit(2);
}
if (chosen.includes('speed')) {
  await buildApp();
}
await buildCli();
process.env.CLI_BUNDLE = join(root, CLI_BUNDLE);

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}`,
);
if (chosen.includes('speed')) {
  console.log(`Prometheus ${versionOf('prometheus')}`);
}
for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  const code = await run(process.execPath, [join(FOLDER, name + SUFFIX)]);
  if (code !== 0) {
    process.exitCode = code;
  }
  // A signal ended it, so the next one must not start.
  if (code > 128) {
    break;
  }
}
