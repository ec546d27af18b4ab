import type { DeliveryStatus } from '@cluster-migration/backstage-plugin-common';
import {
  lastReading,
  type ClusterFacts,
  type Fact,
  type FluxObject,
  type Kustomization,
} from '../facts';
import { formatRef, type ObjectRef } from '../names';
import type { Delivery } from './AppFacts';

function find<T extends ObjectRef>(
  fact: Fact<T[]> | undefined,
  { namespace, name }: ObjectRef,
): T | undefined {
  return (
    fact &&
    lastReading(fact)?.value.find(
      object => object.namespace === namespace && object.name === name,
    )
  );
}

/** Never the source's head: it may have fetched what has not been applied. */
function appliedCommit(
  kustomization: Kustomization,
  source: FluxObject | undefined,
): string | null {
  const sameArtifact =
    source !== undefined && source.revision === kustomization.revision;
  return kustomization.commit ?? (sameArtifact ? source.commit : null);
}

function describe({ kind, state, message, ...ref }: FluxObject): string {
  return `${kind} ${formatRef(ref)} is ${state}${message && `: ${message}`}`;
}

function deliveryOf(
  { kustomizations, fluxSources }: ClusterFacts,
  ref: ObjectRef,
): Delivery {
  const kustomization = find(kustomizations, ref);
  const sources = kustomization && fluxSources[kustomization.source.kind];
  const source = kustomization && find(sources, kustomization.source);
  const status = (
    state: DeliveryStatus['state'],
    message?: string,
  ): DeliveryStatus => ({
    kustomization: formatRef(ref),
    state,
    revision: kustomization?.revision ?? null,
    commit: kustomization ? appliedCommit(kustomization, source) : null,
    message,
  });

  if (kustomizations.state !== 'known') {
    return { status: status('unknown', kustomizations.reason) };
  }
  if (!kustomization) {
    return {
      status: status('unknown', `There is no Kustomization ${formatRef(ref)}.`),
    };
  }
  // A Kustomization stays Ready on the last good artifact while its source is failing or suspended.
  const currentSource = sources?.state === 'known' ? source : undefined;
  const culprit = [kustomization, currentSource].find(
    object => object?.state === 'suspended' || object?.state === 'failing',
  );
  const objects = { kustomization, source: currentSource };
  if (culprit) {
    return {
      ...objects,
      status: status(culprit.state, describe(culprit)),
      culprit,
    };
  }
  if (!currentSource) {
    const why =
      sources && sources.state !== 'known'
        ? `cannot be read: ${sources.reason}`
        : 'was not found.';
    return {
      ...objects,
      status: status(
        'unknown',
        `Its source, ${kustomization.source.kind} ${formatRef(kustomization.source)}, ${why}`,
      ),
    };
  }
  return { ...objects, status: status(kustomization.state) };
}

const UNNAMED: Delivery = {
  status: {
    kustomization: null,
    state: 'unknown',
    revision: null,
    commit: null,
    message:
      'No route with Flux labels was read, and no `flux` is configured for this cluster.',
  },
};

/** Tells the state of a cluster's Kustomizations, working each out once. */
export function indexDelivery(
  facts: ClusterFacts,
): (ref: ObjectRef | undefined) => Delivery {
  const cache = new Map<string, Delivery>();
  return ref => {
    if (!ref) {
      return UNNAMED;
    }
    const delivery = cache.get(formatRef(ref)) ?? deliveryOf(facts, ref);
    cache.set(formatRef(ref), delivery);
    return delivery;
  };
}
