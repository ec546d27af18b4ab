import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answersOk } from './answersOk';
import { CRD_NAMES, type CrdName } from './crds';
import { findFreePort, onFreePorts } from './findFreePort';
import { ServerProcess } from './ServerProcess';
import { startApiServer, type KubernetesCluster } from './startApiServer';

export interface KubernetesOptions<Name extends string> {
  /** One API server is started for each. */
  clusters: readonly Name[];
  /** Installed in every cluster; `CRD_NAMES` by default. `admin.installCrd` adds one later. */
  crds?: readonly CrdName[];
  /** More for each API server's command line. */
  flags?: readonly string[];
}

export interface Kubernetes<Name extends string = string> {
  clusters: Record<Name, KubernetesCluster>;
  /** Stops every server and deletes their data. */
  stop(): Promise<void>;
}

async function createEtcd(folder: string) {
  const url = `http://127.0.0.1:${await findFreePort()}`;
  const peerUrl = `http://127.0.0.1:${await findFreePort()}`;
  const server = new ServerProcess({
    command: 'etcd',
    args: [
      `--data-dir=${folder}`,
      `--listen-client-urls=${url}`,
      `--advertise-client-urls=${url}`,
      `--listen-peer-urls=${peerUrl}`,
      `--initial-advertise-peer-urls=${peerUrl}`,
      `--initial-cluster=default=${peerUrl}`,
      '--unsafe-no-fsync',
    ],
    // etcd 3.4 refuses to start on Arm without it.
    env: process.arch === 'arm64' ? { ETCD_UNSUPPORTED_ARCH: 'arm64' } : {},
    isReady: () => answersOk(`${url}/health`),
  });
  return { url, server };
}

async function start<Name extends string>({
  clusters: names,
  crds = CRD_NAMES,
  flags = [],
}: KubernetesOptions<Name>): Promise<Kubernetes<Name>> {
  const folder = await mkdtemp(join(tmpdir(), 'kubernetes-'));
  const servers: ServerProcess[] = [];
  const stop = async () => {
    await Promise.all(servers.map(server => server.stop()));
    await rm(folder, { recursive: true, force: true });
  };

  let starts: Promise<KubernetesCluster>[] = [];
  try {
    const etcd = await createEtcd(join(folder, 'etcd'));
    servers.push(etcd.server);
    await etcd.server.start();

    starts = names.map((name, index) =>
      startApiServer({
        name,
        folder: join(folder, `cluster-${index}`),
        etcdUrl: etcd.url,
        crds,
        flags,
        track: server => servers.push(server),
      }),
    );
    const started = await Promise.all(starts);
    const clusters = Object.fromEntries(started.map(one => [one.name, one]));
    return { clusters: clusters as Record<Name, KubernetesCluster>, stop };
  } catch (error) {
    // One that is still on its way up would otherwise outlive the stop.
    await Promise.allSettled(starts);
    await stop();
    throw error;
  }
}

/** Starts real kube-apiservers on loopback. They share one etcd, and no objects. */
export function startKubernetes<Name extends string>(
  options: KubernetesOptions<Name>,
): Promise<Kubernetes<Name>> {
  return onFreePorts(() => start(options));
}
