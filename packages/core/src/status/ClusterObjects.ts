import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  keysOfTarget,
  known,
  mapFact,
  notMeasured,
  valueOf,
  type Fact,
  type ObjectFacts,
  type RemoteBackend,
  type RemotePart,
  type RouteBlocker,
  type Service,
} from '../facts';
import { memoize } from '../memoize';
import { formatRef, objectName, type ObjectRef } from '../names';
import { sumOf } from '../percent';
import type { Backend, Listed, LiveForwarder } from './AppFacts';

/** Why a kind's objects are not known. A kind that the cluster does not serve is known to have none. */
function gapAmong(kinds: Record<string, Fact<unknown>>): string | undefined {
  return Object.values(kinds).flatMap(fact =>
    fact.state === 'known' || (fact.state === 'not-measured' && fact.absent)
      ? []
      : fact.reason,
  )[0];
}

/** The objects of several kinds, if all are known. */
function listAll<T>(kinds: Record<string, Fact<T[]>>): Fact<T[]> {
  const gap = gapAmong(kinds);
  const facts = Object.values(kinds);
  return gap
    ? notMeasured(gap)
    : known(
        facts.flatMap(fact => valueOf(fact) ?? []),
        Math.min(...facts.flatMap(fact => ('asOf' in fact ? fact.asOf : []))),
      );
}

function indexBy<T>(items: T[], keysOf: (item: T) => string[]) {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      index.set(key, [...(index.get(key) ?? []), item]);
    }
  }
  return index;
}

const indexServices = memoize(
  (list: Service[]) => new Map(list.map(it => [formatRef(it), it])),
);

/** One cluster's Services, ingresses and other routes, arranged for looking up. */
export class ClusterObjects {
  /** Where requests enter the cluster. */
  readonly entries: Listed<LiveForwarder>;
  readonly services: Fact<Map<string, Service>>;
  private readonly targets: Map<string, LiveForwarder[]>;
  private readonly attached: Map<string, LiveForwarder[]>;
  private readonly blockers: Map<string, RouteBlocker[]>;
  private readonly blockerGap: string | undefined;
  private readonly routeGap: string | undefined;
  private readonly remotes: Fact<Map<string, RemotePart[]>>;

  constructor(
    facts: ObjectFacts,
    readonly cluster: Cluster,
  ) {
    const forwarders = Object.entries(facts.forwarders).flatMap(
      ([resource, fact]) =>
        valueOf(fact)?.map(it => ({ ...it, resource })) ?? [],
    );
    this.entries = {
      items: forwarders.filter(({ entry }) => entry),
      gap: gapAmong(facts.forwarders),
    };
    this.targets = indexBy(
      forwarders.filter(({ entry, attachment }) => !entry && !attachment),
      keysOfTarget,
    );
    this.attached = indexBy(
      forwarders,
      it => it.attachment?.services.map(formatRef) ?? [],
    );
    this.services = mapFact(facts.services, indexServices);
    this.blockers = Map.groupBy(
      Object.values(facts.routeBlockers).flatMap(fact => valueOf(fact) ?? []),
      ({ anchor }) => anchor,
    );
    this.blockerGap = gapAmong(facts.routeBlockers);
    // As for splits, a kind of route that is not exported is taken to be unused.
    this.routeGap = Object.values(facts.routes).find(
      fact => fact.state === 'unavailable',
    )?.reason;
    this.remotes = mapFact(listAll(facts.remotes), parts =>
      Map.groupBy(parts, objectName),
    );
  }

  service(ref: ObjectRef): Service | undefined {
    return valueOf(this.services)?.get(formatRef(ref));
  }

  /** The ingress's own object under a hop's key. */
  target(key: string): LiveForwarder | undefined {
    return this.targets.get(key)?.[0];
  }

  /** The mesh's routes on a Service, but for its split. */
  routesOn(service: ObjectRef): Listed<LiveForwarder> {
    return {
      items: this.attached.get(formatRef(service)) ?? [],
      gap: this.routeGap,
    };
  }

  blockersOf(app: string): Listed<RouteBlocker> {
    return { items: this.blockers.get(app) ?? [], gap: this.blockerGap };
  }

  /** A backend for the other cluster that is no Service. One of the same name says nothing about it. */
  remote(backend: RemoteBackend): Fact<Backend> {
    const { kind, namespace, name } = backend;
    return mapFact(this.remotes, all => {
      const parts = all.get(objectName(backend)) ?? [];
      const slices = parts.filter(part => part.is === 'slice');
      return {
        service: { namespace, name },
        kind,
        ...(parts.some(({ is }) => is === 'address') && { isAddress: true }),
        exists: parts.length > slices.length,
        pods: sumOf(slices, ({ count }) => count),
        ready: sumOf(slices, ({ ready }) => ready),
      };
    });
  }
}
