import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { KubeConfig } from '@kubernetes/client-node';
import type { CrdName } from './crds';
import { findFreePort } from './findFreePort';
import { grantReadOnlyAccess } from './grantReadOnlyAccess';
import { KubernetesAdmin } from './KubernetesAdmin';
import { sendRequest, type Connection } from './sendRequest';
import { ServerProcess } from './ServerProcess';

/** A real API server with no controllers and no nodes: nothing writes status by itself. */
export interface KubernetesCluster {
  name: string;
  url: string;
  caFile: string;
  adminToken: string;
  /** Of the ServiceAccount in `deploy/rbac.yaml`. */
  readOnlyToken: string;
  /** The administrator's. */
  kubeConfig: KubeConfig;
  admin: KubernetesAdmin;
  /** Stops this server alone, or starts it again with the same address, tokens and objects. */
  server: ServerProcess;
}

interface ApiServerOptions {
  name: string;
  folder: string;
  etcdUrl: string;
  crds: readonly CrdName[];
  flags: readonly string[];
  /** Told of the process before it starts, so that any failure can stop it. */
  track: (server: ServerProcess) => void;
}

async function writeCredentials(folder: string) {
  const token = randomUUID();
  const tokenFile = join(folder, 'tokens.csv');
  const keyFile = join(folder, 'service-accounts.key');
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  await mkdir(folder);
  await writeFile(tokenFile, `${token},admin,admin,system:masters\n`);
  await writeFile(keyFile, privateKey.export({ type: 'sec1', format: 'pem' }));
  return { token, tokenFile, keyFile };
}

function kubeConfigFor(name: string, { url, caFile, token }: Connection) {
  const kubeConfig = new KubeConfig();
  kubeConfig.loadFromOptions({
    clusters: [{ name, server: url, caFile }],
    users: [{ name: 'admin', token }],
    contexts: [{ name, cluster: name, user: 'admin' }],
    currentContext: name,
  });
  return kubeConfig;
}

/** Starts one kube-apiserver, with the CRDs and the read-only account in place. */
export async function startApiServer(
  options: ApiServerOptions,
): Promise<KubernetesCluster> {
  const { name, folder, etcdUrl, crds, flags, track } = options;
  const { token, tokenFile, keyFile } = await writeCredentials(folder);
  const port = await findFreePort();
  const url = `https://127.0.0.1:${port}`;
  // The server makes this file: its own certificate, then the CA's.
  const caFile = join(folder, 'apiserver.crt');
  const connection = { url, caFile, token };
  const answers = async (path: string) =>
    (await sendRequest(connection, { path })).status === 200;

  const server = new ServerProcess({
    command: 'kube-apiserver',
    args: [
      `--etcd-servers=${etcdUrl}`,
      `--etcd-prefix=/${port}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      `--secure-port=${port}`,
      `--cert-dir=${folder}`,
      '--endpoint-reconciler-type=none',
      '--service-cluster-ip-range=10.96.0.0/16',
      '--authorization-mode=RBAC',
      `--token-auth-file=${tokenFile}`,
      `--service-account-issuer=${url}`,
      `--service-account-key-file=${keyFile}`,
      `--service-account-signing-key-file=${keyFile}`,
      // No controller makes the default accounts that it would demand of pods.
      '--disable-admission-plugins=ServiceAccount',
      ...flags,
    ],
    // Collecting garbage less often saves a third of the start's CPU, for 100 MB of memory.
    // The limit keeps that from growing with a benchmark's estate.
    env: { GOGC: '400', GOMEMLIMIT: '2500MiB' },
    isReady: async () =>
      (await answers('/readyz')) && answers('/api/v1/namespaces/default'),
  });
  track(server);
  await server.start();

  const admin = new KubernetesAdmin(connection, () => server.describeLog());
  await Promise.all(crds.map(crd => admin.installCrd(crd)));
  return {
    name,
    url,
    caFile,
    adminToken: token,
    readOnlyToken: await grantReadOnlyAccess(admin, connection),
    kubeConfig: kubeConfigFor(name, connection),
    admin,
    server,
  };
}
