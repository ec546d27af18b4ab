import { z } from 'zod';
import type { FluxObject, Kustomization, RawObject } from '../facts';
import {
  conditionsSchema,
  describeCondition,
  metadataSchema,
  type Condition,
} from '../facts/objectSchemas';
import type { ObjectRef } from '../names';

const kustomizationSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({
    suspend: z.boolean().optional(),
    sourceRef: z.object({
      kind: z.string(),
      name: z.string(),
      namespace: z.string().optional(),
    }),
  }),
  status: z
    .object({
      conditions: conditionsSchema,
      lastAppliedRevision: z.string().optional(),
      lastAppliedOriginRevision: z.string().optional(),
    })
    .prefault({}),
});

const sourceSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({ suspend: z.boolean().optional() }).prefault({}),
  status: z
    .object({
      conditions: conditionsSchema,
      artifact: z
        .object({
          revision: z.string(),
          metadata: z.record(z.string(), z.string()).default({}),
        })
        .optional(),
    })
    .prefault({}),
});

/** The commit in `<ref>@sha1:<commit>`, or in the older `<ref>/<commit>`. An OCI digest is none. */
function commitOf(revision: string | undefined): string | null {
  return revision?.match(/(?:^|\/|sha1:)([0-9a-f]{40})$/)?.[1] ?? null;
}

function healthOf(
  suspend: boolean | undefined,
  conditions: Condition[],
): Pick<FluxObject, 'state' | 'message'> {
  // A suspended object keeps the conditions that it had, Ready among them.
  if (suspend) {
    return { state: 'suspended', message: '' };
  }
  const ready = conditions.find(({ type }) => type === 'Ready');
  const failure = conditions.find(
    ({ type, status }) =>
      status === 'True' &&
      ['Stalled', 'FetchFailed', 'StorageOperationFailed'].includes(type),
  );
  const problem = ready?.status === 'False' ? ready : failure;
  if (problem) {
    return { state: 'failing', message: describeCondition(problem) };
  }
  return {
    state: ready?.status === 'True' ? 'ready' : 'reconciling',
    message: '',
  };
}

/** Reads a Flux Kustomization. */
export function readKustomization(
  object: RawObject,
): Kustomization | undefined {
  const parsed = kustomizationSchema.safeParse(object).data;
  if (!parsed) {
    return undefined;
  }
  const { metadata, spec, status } = parsed;
  const isGit = spec.sourceRef.kind === 'GitRepository';
  return {
    kind: 'Kustomization',
    namespace: metadata.namespace,
    name: metadata.name,
    ...healthOf(spec.suspend, status.conditions),
    revision: status.lastAppliedRevision ?? null,
    commit: commitOf(
      isGit ? status.lastAppliedRevision : status.lastAppliedOriginRevision,
    ),
    source: {
      ...spec.sourceRef,
      namespace: spec.sourceRef.namespace ?? metadata.namespace,
    },
  };
}

/** Reads an OCIRepository or a GitRepository. */
export function readFluxSource(
  object: RawObject,
  kind: string,
): FluxObject | undefined {
  const parsed = sourceSchema.safeParse(object).data;
  if (!parsed) {
    return undefined;
  }
  const { metadata, spec, status } = parsed;
  const { artifact } = status;
  return {
    kind,
    namespace: metadata.namespace,
    name: metadata.name,
    ...healthOf(spec.suspend, status.conditions),
    revision: artifact?.revision ?? null,
    commit: commitOf(
      kind === 'GitRepository'
        ? artifact?.revision
        : artifact?.metadata['org.opencontainers.image.revision'],
    ),
  };
}

/** The Kustomization that applied an object, by the labels that Flux puts on it. */
export function kustomizationOf(
  labels: Record<string, string>,
): ObjectRef | null {
  const name = labels['kustomize.toolkit.fluxcd.io/name'];
  const namespace = labels['kustomize.toolkit.fluxcd.io/namespace'];
  return name && namespace ? { namespace, name } : null;
}
