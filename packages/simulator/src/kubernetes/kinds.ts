import type { Condition } from './conditions';
import type { KubeObject } from './KubeObject';

/** A kind that the simulator reads, typed with the fields that it uses. */
export interface Kind<T extends KubeObject = KubeObject> {
  apiVersion: string;
  kind: string;
  plural: string;
  /** Never set: it only carries the type. */
  object?: T;
}

export type Service = KubeObject<{
  type?: string;
  clusterIP?: string;
  selector?: Record<string, string>;
  ports?: { name?: string; port: number; targetPort?: number | string }[];
}>;

export type EndpointSlice = KubeObject & {
  endpoints?: { conditions?: { ready?: boolean } }[] | null;
};

export type Workload = KubeObject<{
  replicas?: number;
  template: { metadata?: { labels?: Record<string, string> } };
}>;

export type CronJob = KubeObject<{
  schedule: string;
  timeZone?: string;
  suspend?: boolean;
}>;

/** A route's parent or backend. */
export interface RouteRef {
  group?: string;
  kind?: string;
  namespace?: string;
  name: string;
  port?: number;
  weight?: number;
}

export type HttpRoute = KubeObject<
  { parentRefs?: RouteRef[]; rules?: { backendRefs?: RouteRef[] }[] },
  {
    parents?: {
      parentRef: RouteRef;
      controllerName: string;
      conditions: Condition[];
    }[];
  }
>;

export type OciRepository = KubeObject<
  { suspend?: boolean },
  {
    conditions?: Condition[];
    observedGeneration?: number;
    artifact?: { revision: string };
  }
>;

export type Kustomization = KubeObject<
  { path: string; prune: boolean; suspend?: boolean },
  {
    conditions?: Condition[];
    observedGeneration?: number;
    lastHandledReconcileAt?: string;
    inventory?: { entries: { id: string; v: string }[] };
  }
>;

export const SERVICE: Kind<Service> = {
  apiVersion: 'v1',
  kind: 'Service',
  plural: 'services',
};

export const ENDPOINT_SLICE: Kind<EndpointSlice> = {
  apiVersion: 'discovery.k8s.io/v1',
  kind: 'EndpointSlice',
  plural: 'endpointslices',
};

export const DEPLOYMENT: Kind<Workload> = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  plural: 'deployments',
};

export const STATEFUL_SET: Kind<Workload> = {
  apiVersion: 'apps/v1',
  kind: 'StatefulSet',
  plural: 'statefulsets',
};

export const CRON_JOB: Kind<CronJob> = {
  apiVersion: 'batch/v1',
  kind: 'CronJob',
  plural: 'cronjobs',
};

export const HTTP_ROUTES: readonly Kind<HttpRoute>[] = [
  'gateway.networking.k8s.io/v1',
  'policy.linkerd.io/v1beta3',
].map(apiVersion => ({ apiVersion, kind: 'HTTPRoute', plural: 'httproutes' }));

export const OCI_REPOSITORY: Kind<OciRepository> = {
  apiVersion: 'source.toolkit.fluxcd.io/v1',
  kind: 'OCIRepository',
  plural: 'ocirepositories',
};

export const KUSTOMIZATION: Kind<Kustomization> = {
  apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
  kind: 'Kustomization',
  plural: 'kustomizations',
};

/** The kinds whose changes the simulator follows, whoever makes them. */
export const FOLLOWED_KINDS: readonly Kind[] = [
  SERVICE,
  ENDPOINT_SLICE,
  DEPLOYMENT,
  STATEFUL_SET,
  CRON_JOB,
  ...HTTP_ROUTES,
  OCI_REPOSITORY,
  KUSTOMIZATION,
];
