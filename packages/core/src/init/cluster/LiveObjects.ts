import { z } from 'zod';
import type { RawObject, WatchedKind } from '../../facts';
import { linkerd } from '../../mesh/linkerd/linkerd';
import { LEGACY_NAMESPACE } from '../../names';

const inDefault = (
  kind: string,
  plural: string,
  group = '',
  version = 'v1',
): WatchedKind => ({
  kind,
  plural,
  group,
  versions: [version],
  namespace: LEGACY_NAMESPACE,
});

/** The kinds that a shim has in the old cluster, and those that would compete with its split. */
export const SURVEYED_KINDS: readonly WatchedKind[] = [
  inDefault('Service', 'services'),
  inDefault('ConfigMap', 'configmaps'),
  inDefault('Deployment', 'deployments', 'apps'),
  inDefault('PodDisruptionBudget', 'poddisruptionbudgets', 'policy'),
  inDefault('IngressRoute', 'ingressroutes', 'traefik.io', 'v1alpha1'),
  // A caller's namespace can hold a route or a profile for a Service in another.
  ...linkerd.routeKinds,
  {
    kind: 'GRPCRoute',
    plural: 'grpcroutes',
    group: 'gateway.networking.k8s.io',
    versions: ['v1', 'v1alpha2'],
  },
  {
    kind: 'ServiceProfile',
    plural: 'serviceprofiles',
    group: 'linkerd.io',
    versions: ['v1alpha2', 'v1alpha1'],
  },
];

/** The old cluster's objects, for each of {@link SURVEYED_KINDS}. */
export type LiveObjects = readonly {
  kind: WatchedKind;
  objects: readonly RawObject[];
}[];

const strings = z.record(z.string(), z.string()).default({});

export const liveObjectSchema = z.object({
  metadata: z.object({
    name: z.string(),
    namespace: z.string(),
    labels: strings,
    annotations: strings,
  }),
});

export const serviceSchema = liveObjectSchema.extend({
  spec: z.object({
    type: z.string().optional(),
    clusterIP: z.string().optional(),
    externalName: z.string().optional(),
    selector: strings,
    ports: z
      .array(
        z.object({
          name: z.string().default(''),
          port: z.number(),
          targetPort: z.union([z.number(), z.string()]).optional(),
          protocol: z.string().default('TCP'),
          appProtocol: z.string().optional(),
        }),
      )
      .default([]),
  }),
});

export type Service = z.infer<typeof serviceSchema>;
