import { inspect } from 'node:util';
import { readOptions } from './readOptions';
import { runDemo } from './runDemo';
import { StartError } from './StartError';

async function main(): Promise<number> {
  const stop = new AbortController();
  process.on('SIGINT', () => stop.abort());
  process.on('SIGTERM', () => stop.abort());
  try {
    await runDemo(readOptions(process.argv.slice(2), process.env), stop.signal);
    return 0;
  } catch (error) {
    if (stop.signal.aborted) {
      return 0;
    }
    process.stderr.write(
      `${error instanceof StartError ? error.message : inspect(error)}\n`,
    );
    return 1;
  }
}

main().then(code => process.exit(code));
