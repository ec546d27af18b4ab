import { join } from 'node:path';
import { buildCli, CLI_BUNDLE } from '../buildCli.mjs';
import { callerFolder, root } from '../launcher/paths.mjs';
import { run } from '../launcher/run.mjs';

await buildCli();
process.exitCode = await run(
  process.execPath,
  [join(root, CLI_BUNDLE), ...process.argv.slice(2)],
  { cwd: callerFolder },
);
