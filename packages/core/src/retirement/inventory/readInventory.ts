import { z } from 'zod';
import {
  known,
  lastReading,
  unavailable,
  type Fact,
  type RawObject,
  type Time,
} from '../../facts';
import { metadataSchema } from '../../facts/objectSchemas';
import { LEGACY_NAMESPACE } from '../../names';
import { mapInSteps, type Steps } from '../../Steps';
import { keyOf } from '../ledger/Ledger';
import type {
  Inventory,
  INVENTORY_KINDS,
  ListedService,
  ListedWorkload,
} from './Inventory';
import { readApplied } from './readApplied';
import { readCronJob } from './readCronJob';

export type InventoryListings = Record<
  keyof typeof INVENTORY_KINDS,
  Fact<readonly RawObject[]>
>;

const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'] as const;

const labels = z.record(z.string(), z.string()).nullish();
const count = z.number().optional();
const workloadSchema = z.object({
  metadata: metadataSchema,
  spec: z
    .object({
      replicas: count,
      template: z
        .object({ metadata: z.object({ labels }).nullish() })
        .nullish(),
    })
    .nullish(),
  status: z
    .object({ replicas: count, desiredNumberScheduled: count })
    .nullish(),
});
const serviceSchema = z.object({
  metadata: metadataSchema,
  spec: z.object({ selector: labels }).nullish(),
});

/** Drops what takes most room and is never read: who set which field, and a workload's containers. */
export function trimListed(object: RawObject): RawObject {
  const { metadata, spec } = object as {
    metadata?: object;
    spec?: { template?: object };
  };
  return {
    ...object,
    metadata: metadata && { ...metadata, managedFields: undefined },
    spec: spec?.template
      ? { ...spec, template: { ...spec.template, spec: undefined } }
      : spec,
  };
}

/** Reads one cluster's listings. A kind that cannot be listed or read whole keeps its last reading, for display. */
export function* readInventory(
  listings: InventoryListings,
  previous: Inventory | undefined,
  now: Time,
): Steps<Inventory> {
  function* read<T>(
    kinds: readonly (keyof InventoryListings)[],
    before: Fact<T[]> | undefined,
    readOne: (object: RawObject, kind: string) => T | T[],
  ): Steps<Fact<T[]>> {
    const values: T[][] = [];
    let asOf = now;
    for (const kind of kinds) {
      const listing = listings[kind];
      if (listing.state !== 'known') {
        return unavailable(listing.reason, before);
      }
      asOf = Math.min(asOf, listing.asOf);
      try {
        const each = yield* mapInSteps(listing.value, it => readOne(it, kind));
        values.push(each.flatMap(it => it));
      } catch {
        return unavailable(`A ${kind} is not as Kubernetes gives it.`, before);
      }
    }
    return known(values.flat(), asOf);
  }

  const earlier = new Map(
    (previous && lastReading(previous.workloads))?.value.map(it => [
      keyOf(it),
      it,
    ]),
  );
  return {
    cronJobs: yield* read(['CronJob'], previous?.cronJobs, it =>
      readCronJob(it, now),
    ),
    workloads: yield* read(
      WORKLOAD_KINDS,
      previous?.workloads,
      (object, kind) => readWorkload(object, kind, earlier, now),
    ),
    services: yield* read(['Service'], previous?.services, readService),
    applied: yield* read(['Kustomization'], previous?.applied, readApplied),
  };
}

function readWorkload(
  object: RawObject,
  kind: string,
  earlier: ReadonlyMap<string, ListedWorkload>,
  now: Time,
): ListedWorkload {
  const { metadata, spec, status } = workloadSchema.parse(object);
  const workload = { namespace: metadata.namespace, kind, name: metadata.name };
  const before = earlier.get(keyOf(workload));
  const pods = Math.max(
    spec?.replicas ?? status?.desiredNumberScheduled ?? 1,
    status?.replicas ?? 0,
  );
  return {
    ...workload,
    pods,
    ...(metadata.namespace === LEGACY_NAMESPACE && {
      podLabels: spec?.template?.metadata?.labels ?? {},
    }),
    owners: ownersOf(metadata),
    firstListedAt: before?.firstListedAt ?? now,
    stoppedAt: before?.pods && pods === 0 ? now : (before?.stoppedAt ?? null),
  };
}

function readService(object: RawObject): ListedService {
  const { metadata, spec } = serviceSchema.parse(object);
  const selector = spec?.selector ?? {};
  return {
    name: metadata.name,
    selector: Object.keys(selector).length > 0 ? selector : null,
    owners: ownersOf(metadata),
  };
}

function ownersOf(metadata: z.infer<typeof metadataSchema>): string[] {
  const owner = (kind: string, from: Record<string, string>, key: string) =>
    from[key]
      ? [`${kind} ${from[`${key}space`] ?? metadata.namespace}/${from[key]}`]
      : [];
  return [
    ...owner('Helm release', metadata.annotations, 'meta.helm.sh/release-name'),
    ...owner(
      'Kustomization',
      metadata.labels,
      'kustomize.toolkit.fluxcd.io/name',
    ),
  ];
}
