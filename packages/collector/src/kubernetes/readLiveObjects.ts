import type { LiveObjects, WatchedKind } from '@cluster-migration/core';
import {
  createConfiguration,
  CoreV1Api,
  ServerConfiguration,
  type KubeConfig,
} from '@kubernetes/client-node';
import { createKubeConfig } from './createKubeConfig';
import { describeFailure, listObjects } from './listObjects';

const TIMEOUT_MS = 60_000;

/** The core group has paths of its own, which the client for other groups cannot make. */
async function listCore(
  kubeConfig: KubeConfig,
  { kind, namespace = 'default' }: WatchedKind,
) {
  const api = new CoreV1Api(
    createConfiguration({
      baseServer: new ServerConfiguration(serverOf(kubeConfig), {}),
      authMethods: { default: kubeConfig },
      promiseMiddleware: [
        {
          async pre(request) {
            request.setSignal(AbortSignal.timeout(TIMEOUT_MS));
            return request;
          },
          post: async response => response,
        },
      ],
    }),
  );
  if (kind === 'Service') {
    return (await api.listNamespacedService({ namespace })).items;
  }
  if (kind === 'ConfigMap') {
    return (await api.listNamespacedConfigMap({ namespace })).items;
  }
  throw new Error(`The kind ${kind} is not supported.`);
}

function serverOf(kubeConfig: KubeConfig): string {
  return kubeConfig.getCurrentCluster()?.server ?? '';
}

/**
 * Lists each kind once. One that the cluster does not serve has no objects.
 *
 * @throws If any kind cannot be read, since that does not show that it has none.
 */
export async function readLiveObjects(
  cluster: { kubeconfig: string; context?: string },
  kinds: readonly WatchedKind[],
): Promise<{ server: string; live: LiveObjects }> {
  const kubeConfig = createKubeConfig(cluster);
  const server = serverOf(kubeConfig);
  const failures = new Set<string>();

  const live = await Promise.all(
    kinds.map(async kind => {
      try {
        const objects = kind.group
          ? (await listObjects(kubeConfig, kind))?.objects
          : await listCore(kubeConfig, kind);
        return { kind, objects: objects ?? [] };
      } catch (error) {
        failures.add(
          describeFailure(error, { ...kind, group: kind.group || 'core' }),
        );
        return { kind, objects: [] };
      }
    }),
  );
  if (failures.size > 0) {
    const lines = [
      `Cannot read the cluster at ${server}.`,
      ...[...failures].sort(),
    ];
    throw new Error(lines.join('\n  '));
  }
  return { server, live };
}
