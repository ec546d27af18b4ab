import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { signal, waitForExit, withDescendants } from './processes';

/** The top of the checkout. */
export const ROOT = resolve(__dirname, '../..');

export interface RunOptions {
  /** The folder that the user types the command in. The checkout by default. */
  cwd?: string;
  /** Added to the environment. */
  env?: Record<string, string | undefined>;
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts one of the checkout's npm scripts, as a user would. */
export function spawnNpm(
  script: string,
  args: string[],
  { cwd = ROOT, env }: RunOptions = {},
) {
  // What jest sets would change how the product behaves.
  const { NODE_ENV, JEST_WORKER_ID, NODE_OPTIONS, ...inherited } = process.env;
  const child = spawn(
    'npm',
    ['--prefix', ROOT, 'run', '--silent', script, '--', ...args],
    {
      cwd,
      env: { ...inherited, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  const output = { stdout: '', stderr: '', all: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', text => {
      output[name] += text;
      output.all += text;
    });
  }
  const ended = new Promise<Outcome>((done, fail) => {
    child.on('error', fail);
    child.on('close', code =>
      done({ code, stdout: output.stdout, stderr: output.stderr }),
    );
  });
  const isRunning = () => child.exitCode === null && child.signalCode === null;

  /** Rejects if a process outlives SIGTERM, after killing it. */
  const stop = async ({ npmOnly = false } = {}) => {
    if (!child.pid || !isRunning()) {
      return;
    }
    const family = withDescendants(child.pid);
    signal(npmOnly ? [child.pid] : family, 'SIGTERM');
    const survivors = await waitForExit(family);
    signal(survivors, 'SIGKILL');
    await ended;
    if (survivors.length > 0) {
      throw new Error(
        `${survivors.length} of the processes of npm run ${script} outlived SIGTERM.`,
      );
    }
  };
  return { ended, isRunning, stop, log: () => output.all };
}

/** Runs a script that is expected to end by itself. One that does not is stopped. */
export async function runNpm(
  script: string,
  args: string[],
  options: RunOptions & { timeoutMs?: number } = {},
): Promise<Outcome> {
  const { ended, stop, log } = spawnNpm(script, args, options);
  let timer: NodeJS.Timeout | undefined;
  const outcome = await Promise.race([
    ended,
    new Promise<undefined>(done => {
      timer = setTimeout(done, options.timeoutMs ?? 240_000);
    }),
  ]).finally(() => clearTimeout(timer));
  if (!outcome) {
    await stop();
    throw new Error(`npm run ${script} did not end:\n${log().slice(-4_000)}`);
  }
  return outcome;
}

/** `npm run -s cli -- ARGS`. */
export function runCli(args: string[], options?: RunOptions): Promise<Outcome> {
  return runNpm('cli', args, options);
}
