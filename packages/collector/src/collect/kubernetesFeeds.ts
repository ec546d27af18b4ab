import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  dateRouteChanges,
  ENDPOINT_SLICES,
  FLUX_SOURCES,
  KUSTOMIZATIONS,
  lastReading,
  linkerd,
  mapFact,
  readEndpoints,
  readFluxSource,
  readKustomization,
  unavailable,
  type ClusterFacts,
  type Fact,
  type RawObject,
  type WatchedKind,
} from '@cluster-migration/core';
import type { Clock, ClusterReader, Listing } from '../readers';
import type { Feed } from './Feed';

/** Reads a listing's objects. On a failure, what was read before is kept, with its age. */
function update<T>(
  previous: Fact<T[]> | undefined,
  listing: Listing,
  read: (object: RawObject) => T | undefined,
): Fact<T[]> {
  return listing.state === 'unavailable'
    ? unavailable(listing.reason, previous)
    : mapFact(listing, objects =>
        objects.flatMap(object => read(object) ?? []),
      );
}

/** A listing repeats every object whenever one changes, and an object that changes is a new one. */
function once<T>(read: (object: RawObject) => T): (object: RawObject) => T {
  const results = new WeakMap<RawObject, { result: T }>();
  return object => {
    const entry = results.get(object) ?? { result: read(object) };
    results.set(object, entry);
    return entry.result;
  };
}

/** One feed for each kind that is read in a cluster. They write to `facts`. */
export function kubernetesFeeds(
  reader: ClusterReader,
  cluster: Cluster,
  facts: ClusterFacts,
  clock: Clock,
): Feed[] {
  const feed = (
    kind: WatchedKind,
    accept: (listing: Listing) => void,
  ): Feed => ({
    readOnce: async () => accept(await reader.list(kind)),
    follow: (changed, signal) =>
      reader.watch(
        kind,
        listing => {
          accept(listing);
          changed();
        },
        signal,
      ),
  });

  const readRoute = once(object => linkerd.readRoute(object, cluster));
  const routes = linkerd.routeKinds.map(kind =>
    feed(kind, listing => {
      const previous = facts.routes[kind.group];
      const current = update(previous, listing, readRoute);
      const earlier = previous && lastReading(previous)?.value;
      facts.routes[kind.group] = mapFact(current, list =>
        dateRouteChanges(list, earlier, clock()),
      );
    }),
  );
  const sources = FLUX_SOURCES.map(kind =>
    feed(kind, listing => {
      facts.fluxSources[kind.kind] = update(
        facts.fluxSources[kind.kind],
        listing,
        object => readFluxSource(object, kind.kind),
      );
    }),
  );
  const kustomizations = feed(KUSTOMIZATIONS, listing => {
    facts.kustomizations = update(
      facts.kustomizations,
      listing,
      readKustomization,
    );
  });
  const endpoints = feed(ENDPOINT_SLICES, listing => {
    facts.endpoints = update(facts.endpoints, listing, readEndpoints);
  });

  return [
    ...routes,
    ...sources,
    kustomizations,
    ...(cluster === 'old' ? [endpoints] : []),
  ];
}
