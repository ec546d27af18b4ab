import {
  drillObjects,
  DrillRefusal,
  type DrillPod,
  type ObjectRef,
  type PodSelector,
} from '@cluster-migration/core';
import type { KubeConfig } from '@kubernetes/client-node';
import { z } from 'zod';
import { askIfAllowed, askUsername, askVersion } from '../doctor/askServer';
import { hasStatus, KubernetesApi } from '../doctor/KubernetesApi';

const RESOURCES = {
  namespaces: { at: '/api/v1', schema: drillObjects.object },
  services: { at: '/api/v1', schema: drillObjects.service },
  pods: { at: '/api/v1', schema: drillObjects.pod },
  replicasets: { at: '/apis/apps/v1', schema: drillObjects.workload },
  deployments: { at: '/apis/apps/v1', schema: drillObjects.workload },
  daemonsets: { at: '/apis/apps/v1', schema: drillObjects.workload },
  gateways: {
    at: '/apis/gateway.networking.k8s.io/v1',
    schema: drillObjects.gateway,
  },
};
type Resource = keyof typeof RESOURCES;
type ObjectOf<R extends Resource> = z.output<(typeof RESOURCES)[R]['schema']>;

const podListSchema = z.object({ items: z.array(drillObjects.pod) });

function pathOf(resource: Resource, { namespace, name }: Partial<ObjectRef>) {
  const segments = [
    ...(namespace ? ['namespaces', namespace] : []),
    resource,
    ...(name ? [name] : []),
  ];
  return [RESOURCES[resource].at, ...segments.map(encodeURIComponent)].join(
    '/',
  );
}

function notAllowed(action: string, namespace?: string) {
  return new DrillRefusal(
    'not-allowed',
    `Your credentials may not ${action}${namespace ? ` in ${namespace}` : ''}. deploy/drill-rbac.yaml has what a drill needs.`,
  );
}

/** A cluster as the operator's own credentials reach it. */
export class OperatorCluster {
  private readonly api: KubernetesApi;

  constructor(readonly kubeConfig: KubeConfig) {
    this.api = new KubernetesApi(kubeConfig);
  }

  /** Undefined if there is no such object. */
  async get<R extends Resource>(
    resource: R,
    ref: { namespace?: string; name: string },
  ): Promise<ObjectOf<R> | undefined> {
    try {
      const object = await this.api.json(pathOf(resource, ref));
      return RESOURCES[resource].schema.parse(object) as ObjectOf<R>;
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw hasStatus(error, 403)
        ? notAllowed(`get ${resource}`, ref.namespace)
        : error;
    }
  }

  async listPods({
    namespace,
    labels = {},
    fields = {},
  }: Partial<PodSelector & { fields: Record<string, string> }>): Promise<
    DrillPod[]
  > {
    const selector = (pairs: Record<string, string>) =>
      Object.entries(pairs)
        .map(pair => pair.join('='))
        .join(',');
    const query = {
      labelSelector: selector(labels),
      fieldSelector: selector(fields),
    };
    const list = await this.api
      .json(pathOf('pods', { namespace }), { query })
      .catch(error => {
        throw hasStatus(error, 403)
          ? notAllowed('list pods', namespace)
          : error;
      });
    return podListSchema.parse(list).items;
  }

  version(): Promise<string> {
    return askVersion(this.api);
  }

  /** Before Kubernetes 1.28, only the kubeconfig can tell. */
  async whoAmI(): Promise<string> {
    const user = await askUsername(this.api).catch(error => {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    });
    return (
      user ?? `${this.kubeConfig.getCurrentUser()?.name} (by the kubeconfig)`
    );
  }

  /** @throws A refusal, if the credentials may not delete the pod. */
  async requireRightToDelete({ namespace, name }: ObjectRef): Promise<void> {
    const deletion = { verb: 'delete', resource: 'pods', namespace, name };
    if (!(await askIfAllowed(this.api, deletion))) {
      throw notAllowed('delete pods', namespace);
    }
  }

  /**
   * Deletes a pod gracefully, and only while its name still stands for its UID. It is sent once.
   *
   * @throws A refusal, if the pod was certainly left alone. After any other error, that is unknown.
   */
  async deletePod({ metadata }: DrillPod): Promise<void> {
    const { namespace, name, uid } = metadata;
    try {
      await this.api.text(pathOf('pods', metadata), {
        method: 'DELETE',
        body: {
          apiVersion: 'v1',
          kind: 'DeleteOptions',
          preconditions: { uid },
        },
      });
    } catch (error) {
      if (hasStatus(error, 404)) {
        throw new DrillRefusal(
          'no-such-pod',
          `${name} has just gone by itself.`,
        );
      }
      if (hasStatus(error, 409)) {
        throw new DrillRefusal(
          'uid-differs',
          `Another pod has just taken the name ${name}, and was left alone.`,
        );
      }
      const isForbidden = [400, 401, 403, 422].some(it => hasStatus(error, it));
      throw isForbidden ? notAllowed(`delete ${name}`, namespace) : error;
    }
  }
}
