import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const EXIT_TIMEOUT_MS = 30_000;

/** Each live process's parent, by pid. */
function parents(): Map<number, number> {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], {
    encoding: 'utf8',
  });
  const rows = [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]/gm)];
  return new Map(rows.map(([, pid, parent]) => [Number(pid), Number(parent)]));
}

/** A process and all that descend from it. */
export function withDescendants(pid: number, table = parents()): number[] {
  const children = [...table.keys()].filter(child => table.get(child) === pid);
  return [pid, ...children.flatMap(child => withDescendants(child, table))];
}

export function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch {
      // It has ended meanwhile.
    }
  }
}

/** Gives those of `pids` that do not end in good time. */
export async function waitForExit(pids: number[]): Promise<number[]> {
  const deadline = Date.now() + EXIT_TIMEOUT_MS;
  let running = pids;
  while (running.length > 0 && Date.now() < deadline) {
    await sleep(200);
    const table = parents();
    running = running.filter(pid => table.has(pid));
  }
  return running;
}
