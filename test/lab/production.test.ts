import { findFreePort, ServerProcess } from '@cluster-migration/simulator';
import { join } from 'node:path';
import { makeFolder, ROOT, writeFiles } from '../support';
import { startPostgres } from './__testUtils__/startPostgres';

const onStop = [];
afterAll(async () => {
  for (const stop of onStop.reverse()) {
    await stop();
  }
});

it('the production configuration starts on PostgreSQL, and lets no guest in', async () => {
  const postgres = await startPostgres();
  const folder = makeFolder();
  onStop.push(postgres.stop, folder.remove);

  const [port, closedPort] = [await findFreePort(), await findFreePort()];
  const url = `http://127.0.0.1:${port}`;
  const unreachable = {
    kubernetes: {
      url: `https://127.0.0.1:${closedPort}`,
      serviceAccountToken: 'unused',
    },
    prometheus: { url: `http://127.0.0.1:${closedPort}` },
  };
  writeFiles(folder.path, {
    'own.yaml': JSON.stringify({
      backend: {
        listen: { host: '127.0.0.1' },
        auth: {
          externalAccess: [
            {
              type: 'static',
              options: { token: 'service-token', subject: 'test' },
            },
          ],
        },
      },
      clusterMigration: {
        environments: [{ name: 'prod', old: unreachable, new: unreachable }],
      },
    }),
  });
  const files = [
    join(ROOT, 'app-config.yaml'),
    join(ROOT, 'app-config.production.yaml'),
    join(folder.path, 'own.yaml'),
  ];
  const backend = new ServerProcess({
    command: process.execPath,
    args: [
      ...[
        '--require',
        require.resolve('@backstage/cli-node/config/nodeTransform.cjs'),
      ],
      join(ROOT, 'packages/backend/src/index.ts'),
      ...files.flatMap(file => ['--config', file]),
    ],
    env: {
      // Even the mode in which Backstage would allow one has no guest.
      NODE_ENV: 'development',
      PORT: String(port),
      BASE_URL: url,
      DATABASE_URL: `postgresql://postgres@127.0.0.1:${postgres.connection.port}`,
      AUTH_GITHUB_CLIENT_ID: 'unused',
      AUTH_GITHUB_CLIENT_SECRET: 'unused',
    },
    isReady: async () =>
      (await fetch(`${url}/.backstage/health/v1/readiness`)).ok,
  });
  await backend.start();
  onStop.push(() => backend.stop());

  const installation = `${url}/api/cluster-migration/installation`;
  expect((await fetch(`${url}/api/auth/guest/refresh`)).status).toBe(404);
  expect((await fetch(installation)).status).toBe(401);
  const reply = await fetch(installation, {
    headers: { authorization: 'Bearer service-token' },
  });
  expect(await reply.json()).toMatchObject({ simulated: false });
});
