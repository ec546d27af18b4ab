import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { StartError } from './StartError';

/** How the demo was asked to run. Paths are absolute. */
export interface Options {
  mode: 'demo' | 'lab';
  configFiles: string[];
  dataFolder: string;
}

export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const { lab, config } = readFlags(args);
  if (!config) {
    throw new StartError(
      'Name each configuration file of the host with --config.',
    );
  }
  const mode = lab ? 'lab' : 'demo';
  return {
    mode,
    configFiles: config.map(file => resolve(file)),
    dataFolder: resolve(
      env.DEMO_DATA_DIR || join(env.DATA_DIR || '.data', mode),
    ),
  };
}

function readFlags(args: string[]) {
  try {
    return parseArgs({
      args,
      options: {
        lab: { type: 'boolean' },
        config: { type: 'string', multiple: true },
      },
    }).values;
  } catch (error) {
    throw new StartError((error as Error).message);
  }
}
