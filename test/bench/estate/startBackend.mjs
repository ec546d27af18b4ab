import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ENVIRONMENT } from './estateOf.mjs';
import { requireSource, TRANSFORM } from './requireSource.mjs';

const { findFreePort, ServerProcess } = requireSource(
  '@cluster-migration/simulator',
);

const ROOT = join(import.meta.dirname, '..', '..', '..');
const TIMEOUT_MS = 600_000;

async function getJson(url, headers) {
  const reply = await fetch(url, { headers });
  if (!reply.ok) {
    throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  }
  return reply.json();
}

/**
 * Runs the real backend on SQLite, in a process of its own, until it has every app's figures.
 *
 * @param settings - Added to `clusterMigration`.
 * @param features - Modules whose default export is added to the host.
 */
export async function startBackend(
  { apps, config },
  onStop,
  { settings, features = [], nodeFlags = [] } = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'cluster-migration-bench-'));
  onStop(() => rmSync(folder, { recursive: true, force: true }));
  const own = join(folder, 'bench.yaml');
  writeFileSync(
    own,
    JSON.stringify({
      ...config,
      backend: { logger: { level: 'warn' } },
      events: { useEventBus: 'never' },
      clusterMigration: { ...config.clusterMigration, ...settings },
    }),
  );

  const port = await findFreePort();
  const url = `http://localhost:${port}`;
  const files = [
    join(ROOT, 'app-config.yaml'),
    join(ROOT, 'config/local.yaml'),
    own,
  ];
  const server = new ServerProcess({
    command: process.execPath,
    args: [
      ...['--expose-gc', '--no-node-snapshot', ...nodeFlags],
      ...['--require', TRANSFORM, join(import.meta.dirname, 'host.cjs')],
      ...files.flatMap(file => ['--config', file]),
    ],
    env: {
      NODE_ENV: 'development',
      PORT: String(port),
      DATA_DIR: folder,
      FEATURES: JSON.stringify(features),
    },
    isReady: () => getJson(`${url}/.backstage/health/v1/readiness`),
    timeoutMs: TIMEOUT_MS,
  });
  await server.start();
  onStop(() => server.stop());

  const { token } = (await getJson(`${url}/api/auth/guest/refresh`))
    .backstageIdentity;
  const get = path =>
    getJson(`${url}/api/cluster-migration${path}`, {
      authorization: `Bearer ${token}`,
    });
  const hosts = [
    config.integrations.github[0].host,
    ...config.clusterMigration.environments
      .flatMap(it => [it.old, it.new])
      .flatMap(it => [it.kubernetes.url, it.prometheus.url])
      .map(it => new URL(it).host),
  ];

  const backend = {
    url,
    /** The guest's. */
    token,
    server,
    /** The body of a GET. `path` follows `/api/cluster-migration`. */
    get,
    status: () => get(`/environments/${ENVIRONMENT}/apps`),
    /** `process.memoryUsage()` after collecting garbage, `now` and `atStart`. */
    memory: () => getJson(`${url}/probe/memory`),
    /** When it last told browsers of a snapshot. */
    lastSignal: () => getJson(`${url}/probe/signal`),
    /**
     * Every upstream request so far, as `{ at, host, path }`. Also, since the last call, the event
     * loop's `longestDelayMs` and the garbage collector's `longestCollectionMs`.
     */
    async activity() {
      const { requests, ...rest } = await getJson(`${url}/probe/activity`);
      return {
        ...rest,
        requests: requests.filter(it => hosts.includes(it.host)),
      };
    },
  };

  // A backend that reads nothing would be fast.
  for (const deadline = Date.now() + TIMEOUT_MS; ; await sleep(2000)) {
    const status = await backend.status();
    const good = status.apps.filter(it => it.verdict === 'in-sync');
    if (good.length === apps.length) {
      return backend;
    }
    if (Date.now() > deadline) {
      const other = status.apps.find(it => !good.includes(it));
      throw new Error(
        `Only ${good.length} apps are in sync: ${JSON.stringify(other ?? status.sources)}${server.describeLog()}`,
      );
    }
  }
}
