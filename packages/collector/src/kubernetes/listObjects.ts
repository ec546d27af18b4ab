import { resourceName, type WatchedKind } from '@cluster-migration/core';
import {
  ApiException,
  createConfiguration,
  CoreApi,
  CustomObjectsApi,
  ServerConfiguration,
  type Configuration,
  type KubeConfig,
  type KubernetesObject,
  type RequestContext,
} from '@kubernetes/client-node';
import { describeError } from '../describeError';

const PAGE_SIZE = 500;
const PAGE_TIMEOUT_MS = 15_000;

/** The media type of a list that holds nothing of an object but its metadata. */
export const METADATA_ONLY =
  'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1';

export const FOREIGN_REPLY =
  'The reply is not that of a Kubernetes API server.';

/** Every object of a kind, and the point from which to watch it. */
export interface ObjectList {
  version: string;
  resourceVersion: string;
  objects: KubernetesObject[];
}

type Trim = (object: KubernetesObject) => KubernetesObject;

/** A list as it is on the wire. */
interface Page {
  items?: KubernetesObject[];
  metadata?: { continue?: string; resourceVersion?: string };
}

function configure(
  kubeConfig: KubeConfig,
  { group, metadataOnly }: Partial<WatchedKind>,
  signal: AbortSignal | undefined,
): Configuration {
  const prepare = async (request: RequestContext) => {
    if (!group) {
      // The core group has a path of its own. Its typed clients would not give objects as a watch does.
      request.setUrl(request.getUrl().replace('/apis//', '/api/'));
    }
    if (metadataOnly) {
      request.setHeaderParam('Accept', METADATA_ONLY);
    }
    request.setSignal(
      AbortSignal.any([
        AbortSignal.timeout(PAGE_TIMEOUT_MS),
        ...(signal ? [signal] : []),
      ]),
    );
    return request;
  };
  return createConfiguration({
    baseServer: new ServerConfiguration(
      kubeConfig.getCurrentCluster()?.server ?? '',
      {},
    ),
    authMethods: { default: kubeConfig },
    promiseMiddleware: [{ pre: prepare, post: async response => response }],
  });
}

async function listVersion(
  api: CustomObjectsApi,
  { group, plural, namespace, labelSelector }: WatchedKind,
  version: string,
  trim: Trim,
): Promise<ObjectList> {
  const objects: KubernetesObject[] = [];
  let page: Page | undefined;
  do {
    const request = {
      group,
      version,
      labelSelector,
      limit: PAGE_SIZE,
      _continue: page?.metadata?.continue,
    };
    page = await (namespace
      ? api.listNamespacedCustomObject({ ...request, plural, namespace })
      : api.listCustomObjectForAllNamespaces({
          ...request,
          resourcePlural: plural,
        }));
    if (!Array.isArray(page?.items)) {
      throw new Error('The reply is not a Kubernetes list.');
    }
    objects.push(...page.items.map(item => trim(item)));
  } while (page.metadata?.continue);
  return {
    version,
    resourceVersion: page.metadata?.resourceVersion ?? '',
    objects,
  };
}

/** Lists a kind at the first of its versions that the cluster serves. Undefined if it serves none. */
export async function listObjects(
  kubeConfig: KubeConfig,
  kind: WatchedKind,
  signal?: AbortSignal,
  trim: Trim = object => object,
): Promise<ObjectList | undefined> {
  const api = new CustomObjectsApi(configure(kubeConfig, kind, signal));
  for (const version of kind.versions) {
    try {
      return await listVersion(api, kind, version, trim);
    } catch (error) {
      if (!(error instanceof ApiException && error.code === 404)) {
        throw error;
      }
    }
  }
  // An ingress that has lost its API server says 404 too, in the same words, and that proves no absence.
  const core = new CoreApi(configure(kubeConfig, {}, signal));
  if (!Array.isArray((await core.getAPIVersions()).versions)) {
    throw new Error(FOREIGN_REPLY);
  }
  return undefined;
}

/** Why a list or a watch failed. The client's own message holds the whole reply, headers included. */
export function describeFailure(error: unknown, kind: WatchedKind): string {
  const status =
    error instanceof ApiException
      ? error.code
      : (error as { statusCode?: number }).statusCode;
  if (status === 401) {
    return 'The API server refused the credentials (401).';
  }
  if (status === 403) {
    return `The credentials may not list and watch ${resourceName(kind)} (403).`;
  }
  return status
    ? `The API server answered with ${status}.`
    : `The API server cannot be read: ${describeError(error)}`;
}
