import { findFreePort } from '@cluster-migration/simulator';
import { eventually } from './eventually';
import { makeFolder } from './folders';
import { spawnNpm, type RunOptions } from './runNpm';

export interface Product {
  /** Such as `http://localhost:20123`. */
  url: string;
  /** Calls the plugin's API as the guest. `path` follows `/api/cluster-migration`. */
  request(path: string, init?: RequestInit): Promise<Response>;
  /** The body of a GET that has to succeed. */
  get(path: string): Promise<any>;
  guestToken(): Promise<string>;
  /** All that it has printed. */
  log(): string;
  /**
   * Sends SIGTERM to all its processes, or to npm alone, and deletes its data.
   * Rejects if any of them has to be killed.
   */
  stop(options?: { npmOnly?: boolean }): Promise<void>;
}

async function jsonOf(response: Response) {
  if (!response.ok) {
    throw new Error(
      `${response.url} answered ${response.status}: ${await response.text()}`,
    );
  }
  return response.json();
}

/** Runs `npm start -- ARGS` on a free port and an empty database, until it is ready. */
export async function startProduct(
  args: string[] = [],
  { cwd, env }: RunOptions = {},
): Promise<Product> {
  const port = await findFreePort();
  const url = `http://localhost:${port}`;
  const data = makeFolder();
  const npm = spawnNpm('start', args, {
    cwd,
    env: { PORT: String(port), DATA_DIR: data.path, BROWSER: 'none', ...env },
  });
  const stop: Product['stop'] = options =>
    npm.stop(options).finally(data.remove);

  try {
    await eventually(
      async () =>
        npm.isRunning() &&
        jsonOf(await fetch(`${url}/.backstage/health/v1/readiness`)),
      // The first start builds the app.
      { timeoutMs: 300_000 },
    );
    if (!npm.isRunning()) {
      throw new Error(`It exited with ${(await npm.ended).code}.`);
    }
  } catch (error) {
    await stop();
    throw new Error(
      `npm start did not get ready. ${error}\n${npm.log().slice(-8_000)}`,
    );
  }

  let token: string | undefined;
  const guestToken = async (): Promise<string> =>
    (token ??= (await jsonOf(await fetch(`${url}/api/auth/guest/refresh`)))
      .backstageIdentity.token);
  const request: Product['request'] = async (path, init) =>
    fetch(`${url}/api/cluster-migration${path}`, {
      ...init,
      headers: {
        authorization: `Bearer ${await guestToken()}`,
        'content-type': 'application/json',
        ...init?.headers,
      },
    });
  const get = async (path: string) => jsonOf(await request(path));
  return { url, request, get, guestToken, log: npm.log, stop };
}
