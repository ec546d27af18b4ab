import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  lastReading,
  mapFact,
  notMeasured,
  valueOf,
  type ClusterFacts,
  type EnvironmentFacts,
  type Fact,
  type RegisteredApp,
  type Time,
} from '../facts';
import { meshOf } from '../mesh';
import { CLUSTERS, LEGACY_NAMESPACE, perCluster } from '../names';
import type { AppClusterState, AppState, Desired } from './AppState';
import { byAnchor } from './byAnchor';
import { indexCommits } from './indexCommits';
import { indexDelivery } from './indexDelivery';
import { indexKustomizations } from './indexKustomizations';
import { indexRouting, routedApps, routesOf } from './indexRouting';
import type { Rules } from './Rules';
import { sidesOf } from './sidesOf';
import { trafficOf } from './trafficOf';
import { whyUncounted } from './whyUncounted';

function indexCluster(
  facts: ClusterFacts,
  cluster: Cluster,
  rules: Rules,
  kustomizationOf: ReturnType<typeof indexKustomizations>,
) {
  const mesh = meshOf(facts);
  const routingOf = indexRouting(facts);
  const deliveryOf = indexDelivery(facts);
  const requests = byAnchor(facts.requests);
  const enforcerOf = mesh.enforcement?.index(facts.enforcers);

  return (
    app: string,
    registration: RegisteredApp | undefined,
  ): AppClusterState => {
    const routing = routingOf(app);
    const routes = routesOf(routing);
    const [first] = routes;
    const workload =
      (first?.split.state === 'split' && first.split.localBackend) ||
      (cluster === 'old'
        ? { namespace: LEGACY_NAMESPACE, name: app }
        : (registration?.service ?? null));
    const side = sidesOf(app, cluster, workload);
    const kustomization = first
      ? first.kustomization
      : kustomizationOf(cluster, app, registration?.team ?? null);
    const enforcer = enforcerOf?.({ namespace: LEGACY_NAMESPACE, name: app });
    const traffic = mapFact(requests, ({ seconds, latest }) => {
      const { end, rows } = latest(app);
      return trafficOf(rows, { end, seconds }, routes, side);
    });
    const uncounted = whyUncounted({
      mesh,
      routes,
      enforcer,
      rows: valueOf(requests)?.latest(app).rows,
    });
    return {
      mesh,
      routing,
      workload,
      sideOf: side,
      enforcer,
      uncounted,
      traffic: uncounted ? notMeasured(uncounted) : traffic,
      delivery: deliveryOf(kustomization ?? rules.environment[cluster].flux),
    };
  };
}

interface Moment {
  rules: Rules;
  now: Time;
}

/** Whether Git changed so lately that Flux may still be on its way. */
export function isRecent(
  app: RegisteredApp | undefined,
  { rules, now }: Moment,
): boolean {
  return (app?.changedAt ?? -Infinity) > now - rules.grace * 1000;
}

function desiredOf(
  registry: EnvironmentFacts['registry'],
  app: RegisteredApp | undefined,
  moment: Moment,
): Fact<Desired> {
  if (!registry) {
    return notMeasured('No weights repository is configured.');
  }
  if (app && app.desired.state !== 'unreadable') {
    const { desired } = app;
    return mapFact(registry, () => ({
      weight: desired.state === 'direct' ? 100 : desired.weight,
      direct: desired.state === 'direct',
      recent: isRecent(app, moment),
    }));
  }
  if (registry.state !== 'known') {
    return notMeasured(registry.reason);
  }
  return notMeasured(
    app?.desired.state === 'unreadable'
      ? app.desired.reason
      : 'The app is not in the registry for this environment.',
  );
}

const registeredIn = ({ registry }: EnvironmentFacts) =>
  (registry && lastReading(registry))?.value.apps ?? [];

/** The apps in the registry and in live routes, sorted. */
export function appNames(facts: EnvironmentFacts): string[] {
  const names = new Set([
    ...registeredIn(facts).map(({ name }) => name),
    ...CLUSTERS.flatMap(cluster => routedApps(facts.clusters[cluster])),
  ]);
  return [...names].sort();
}

/** Gathers the three numbers of an app. */
export function indexApps(
  facts: EnvironmentFacts,
  moment: Moment,
): (name: string) => AppState {
  const registered = new Map(registeredIn(facts).map(app => [app.name, app]));
  const kustomizationOf = indexKustomizations(facts);
  const clusters = perCluster(cluster =>
    indexCluster(
      facts.clusters[cluster],
      cluster,
      moment.rules,
      kustomizationOf,
    ),
  );
  const isDesiredAt = indexCommits(facts);

  return name => {
    const app = registered.get(name);
    return {
      name,
      environment: facts.environment,
      desired: desiredOf(facts.registry, app, moment),
      registration: app,
      isDesiredAt: isDesiredAt(app),
      clusters: perCluster(cluster => clusters[cluster](name, app)),
    };
  };
}
