import { spawn, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const LOG_CHARACTERS = 20_000;
const TAIL_LINES = 20;
const POLL_MS = 100;

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(child => child.kill('SIGKILL')));

interface ServerOptions {
  /** Looked up on PATH. */
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** Polled during start-up. A rejection means "not yet". */
  isReady: () => Promise<boolean>;
  timeoutMs?: number;
}

/** A server program whose state is disposable. It can be stopped and started again. */
export class ServerProcess {
  private current?: { child: ChildProcess; ended: Promise<unknown> };
  private log = '';

  constructor(private readonly options: ServerOptions) {}

  /** The process id, while it runs. */
  get pid(): number | undefined {
    return this.current?.child.pid;
  }

  /** Resolves once the server is ready. On failure, nothing is left running. */
  async start(): Promise<void> {
    if (this.current) {
      return;
    }
    const { command, isReady, timeoutMs = 120_000 } = this.options;
    const deadline = Date.now() + timeoutMs;
    let failure: string | undefined;
    this.spawn(reason => {
      failure ??= reason;
    });

    while (!failure) {
      if (await isReady().catch(() => false)) {
        return;
      }
      if (Date.now() > deadline) {
        failure = `was not ready after ${timeoutMs / 1000} s`;
      }
      await sleep(POLL_MS);
    }
    await this.stop();
    throw new Error(`${command} ${failure}.${this.describeLog()}`);
  }

  /** Resolves once the process is gone. */
  async stop(): Promise<void> {
    // Asked politely, kube-apiserver waits a minute for its watches to end.
    this.current?.child.kill('SIGKILL');
    await this.current?.ended;
  }

  /** The end of the log, worded to follow an error's first sentence. */
  describeLog(): string {
    const tail = this.log.trimEnd().split('\n').slice(-TAIL_LINES).join('\n');
    return tail && `\nThe log of ${this.options.command} ends:\n${tail}`;
  }

  private spawn(onEnd: (reason: string) => void): void {
    const { command, args, env } = this.options;
    const child = spawn(command, args, {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', text => {
        this.log = (this.log + text).slice(-LOG_CHARACTERS);
      });
    }
    child.on('error', (error: NodeJS.ErrnoException) =>
      onEnd(error.code === 'ENOENT' ? 'is not on PATH' : error.message),
    );
    const ended = new Promise<void>(resolve => {
      child.on('close', (code, signal) => {
        running.delete(child);
        this.current = undefined;
        onEnd(`ended with ${signal ?? `exit code ${code}`}`);
        resolve();
      });
    });
    running.add(child);
    this.current = { child, ended };
  }
}
