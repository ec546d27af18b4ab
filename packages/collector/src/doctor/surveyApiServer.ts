import {
  neededApis,
  surveyedKinds,
  watchedKinds,
  type KubernetesSurvey,
  type Subject,
  type WatchedKind,
} from '@cluster-migration/core';
import type { KubeConfig } from '@kubernetes/client-node';
import { z } from 'zod';
import { askVersion } from './askServer';
import { attempt } from './attempt';
import { hasStatus, KubernetesApi } from './KubernetesApi';
import { listEach } from './listEach';
import { apiPath, listSurveyed } from './listSurveyed';
import { readCredentials, readDenied } from './readAccess';

const discoverySchema = z.object({
  resources: z.array(z.object({ name: z.string() })),
});

/** Asks discovery, which needs no permission. */
async function isServed(api: KubernetesApi, kind: WatchedKind) {
  try {
    const { resources } = await api.read(apiPath(kind), discoverySchema);
    return { kind, served: resources.some(it => it.name === kind.plural) };
  } catch (error) {
    if (hasStatus(error, 404)) return { kind, served: false };
    throw error;
  }
}

/** Asks a cluster's API server all that the checks need. */
export async function surveyApiServer(
  kubeConfig: KubeConfig,
  subject: Subject,
  signal: AbortSignal,
): Promise<KubernetesSurvey> {
  const { cluster, mesh } = subject;
  const api = new KubernetesApi(kubeConfig, signal);
  const [credentials, denied, serverVersion, served, objects] =
    await Promise.all([
      attempt(() =>
        readCredentials(api, mesh, kubeConfig.getCurrentUser()?.token),
      ),
      attempt(() => readDenied(api, watchedKinds(cluster, mesh))),
      attempt(() => askVersion(api)),
      attempt(() =>
        Promise.all(neededApis(subject).map(kind => isServed(api, kind))),
      ),
      listEach(surveyedKinds(subject), kind => listSurveyed(api, kind)),
    ]);
  return { credentials, denied, serverVersion, served, objects };
}
