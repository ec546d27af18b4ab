import {
  lastReading,
  mapFact,
  resourceName,
  type ClusterFacts,
  type RemoteBackend,
  type SplitRoute,
} from '../facts';
import { memoize } from '../memoize';
import { meshOf } from '../mesh';
import { isSplitRouteName, LEGACY_NAMESPACE } from '../names';
import type { LiveRoute, Routing } from './AppState';

const groupByApp = memoize((routes: SplitRoute[]) =>
  Map.groupBy(routes, ({ app }) => app),
);

function combine(all: LiveRoute[]): Routing {
  // A route under another name stands in for the split only where there is no split proper.
  const named = all.filter(({ name, app }) => isSplitRouteName(name, app));
  const routes = named.length ? named : all;

  const weights = new Set<number>();
  for (const { name, split } of routes) {
    if (split.state === 'unsupported') {
      return {
        state: 'unsupported',
        reason: `${name} is not one split: ${split.reason}`,
        routes,
      };
    }
    weights.add(split.weight);
  }
  const [weight, ...others] = weights;
  if (weight === undefined) {
    return { state: 'missing' };
  }
  if (others.length) {
    const names = routes.map(({ name }) => name).join(' and ');
    return {
      state: 'unsupported',
      reason: `${names} hold different weights (${[...weights].join(', ')})`,
      routes,
    };
  }
  return { state: 'split', weight, routes };
}

/** Indexes a cluster's routes, to tell what they amount to for each app. */
export function indexRouting(facts: ClusterFacts): (app: string) => Routing {
  const { routeKinds } = meshOf(facts);
  const kinds = Object.entries(facts.routes).map(([group, fact]) => {
    const kind = routeKinds.find(each => each.group === group);
    const resource = kind ? resourceName(kind) : group;
    return mapFact(
      fact,
      list =>
        (app: string): LiveRoute[] =>
          groupByApp(list)
            .get(app)
            ?.map(route => ({
              namespace: LEGACY_NAMESPACE,
              ...route,
              resource,
            })) ?? [],
    );
  });
  // One kind is enough. If none is exported, though, a route is not known to be missing.
  const unmeasured = kinds.filter(kind => kind.state === 'not-measured');
  const blind =
    unmeasured.length === kinds.length && unmeasured.find(kind => !kind.absent);
  if (blind) {
    return () => ({ state: 'unknown', reason: blind.reason });
  }

  return app => {
    const current = kinds.flatMap(kind =>
      kind.state === 'known' ? kind.value(app) : [],
    );
    const unreadable = kinds.filter(kind => kind.state === 'unavailable');
    // One API group can be unreadable while the other answers. That hides only the apps that may be in it.
    const hiding =
      unreadable.find(({ last }) => last?.value(app).length) ??
      (current.length ? undefined : unreadable[0]);
    if (!hiding) {
      return combine(current);
    }
    const before = combine(
      kinds.flatMap(kind => lastReading(kind)?.value(app) ?? []),
    );
    return {
      state: 'unknown',
      reason: hiding.reason,
      last:
        hiding.last && before.state === 'split'
          ? { value: before.weight, asOf: hiding.last.asOf }
          : undefined,
    };
  };
}

/** The apps that have, or when last seen had, a route with a split's name. */
export function routedApps({ routes }: ClusterFacts): string[] {
  return Object.values(routes)
    .flatMap(fact => lastReading(fact)?.value ?? [])
    .filter(({ name, app }) => isSplitRouteName(name, app))
    .map(({ app }) => app);
}

/** The live routes behind a routing, if any. */
export function routesOf(routing: Routing): LiveRoute[] {
  return 'routes' in routing ? routing.routes : [];
}

/** What a routing sends the other cluster's share to, unless that is the proxy's Service. */
export function remoteBackendOf(routing: Routing): RemoteBackend | undefined {
  return routesOf(routing)
    .map(({ split }) => (split.state === 'split' ? split : undefined))
    .find(split => split?.remoteBackend)?.remoteBackend;
}
