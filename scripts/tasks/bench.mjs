import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { buildCli, CLI_BUNDLE } from '../buildCli.mjs';
import { root } from '../launcher/paths.mjs';
import { run } from '../launcher/run.mjs';

// A benchmark is a script test/bench/<name>.bench.mjs that exits with 1 if it misses its target.
// It finds the built CLI at $CLI_BUNDLE.
const FOLDER = join(root, 'test', 'bench');
const SUFFIX = '.bench.mjs';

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

await buildCli();
process.env.CLI_BUNDLE = join(root, CLI_BUNDLE);

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}`,
);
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
