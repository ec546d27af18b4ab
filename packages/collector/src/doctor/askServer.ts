import { z } from 'zod';
import type { KubernetesApi } from './KubernetesApi';

const versionSchema = z.object({ gitVersion: z.string() });
const selfReviewSchema = z.object({
  status: z.object({ userInfo: z.object({ username: z.string().optional() }) }),
});
const accessReviewSchema = z.object({
  status: z.object({ allowed: z.boolean() }),
});

export async function askVersion(api: KubernetesApi): Promise<string> {
  return (await api.read('/version', versionSchema)).gitVersion;
}

/** @throws A refusal with 404, before Kubernetes 1.28. */
export async function askUsername(
  api: KubernetesApi,
): Promise<string | undefined> {
  const { status } = await api.read(
    '/apis/authentication.k8s.io/v1/selfsubjectreviews',
    selfReviewSchema,
    { body: {} },
  );
  return status.userInfo.username;
}

/** Reviews are posted, but store nothing, and every user may ask for their own. */
export async function askIfAllowed(
  api: KubernetesApi,
  resourceAttributes: {
    verb: string;
    group?: string;
    resource: string;
    namespace?: string;
    name?: string;
  },
): Promise<boolean> {
  const { status } = await api.read(
    '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
    accessReviewSchema,
    { body: { spec: { resourceAttributes } } },
  );
  return status.allowed;
}
