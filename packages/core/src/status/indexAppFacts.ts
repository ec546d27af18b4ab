import { mapFact, notMeasured, valueOf, type ClusterFacts } from '../facts';
import { meshOf } from '../mesh';
import {
  formatRef,
  LEGACY_NAMESPACE,
  localServiceName,
  perCluster,
  proxyName,
} from '../names';
import { wayInName } from '../render/conventions';
import { mapInSteps, type Steps } from '../Steps';
import type { AppClusterFacts, AppFacts } from './AppFacts';
import type { AppState } from './AppState';
import { baselineOf } from './baselines';
import type { Basis } from './Basis';
import { ClusterEndpoints } from './ClusterEndpoints';
import { indexApps } from './indexApps';
import { indexMetrics } from './indexMetrics';
import { indexPlaintext, type Crossings } from './indexPlaintext';
import { remoteBackendOf, routesOf } from './indexRouting';
import type { ClusterSurroundings, Surroundings } from './indexSurroundings';
import { indexWaysIn } from './indexWaysIn';
import { newSideHealth } from './newSideHealth';
import { rivalsOf } from './rivalsOf';
import type { Rules } from './Rules';

const inLegacy = (name: string) => ({ namespace: LEGACY_NAMESPACE, name });

function indexCluster(
  facts: ClusterFacts,
  endpoints: ClusterEndpoints,
  surroundings: ClusterSurroundings,
  rules: Rules,
) {
  const { objects, arrivals } = surroundings;
  const { cluster } = objects;
  const mesh = meshOf(facts);
  const wayInOf = indexWaysIn(endpoints, surroundings);
  const metricsOf = indexMetrics(facts, rules.window);

  return (app: AppState): AppClusterFacts => {
    const { name } = app;
    const state = app.clusters[cluster];
    const metrics = metricsOf(name, state);
    const wayIn = wayInOf(app);
    const { blockers, rivals } = rivalsOf(
      name,
      routesOf(state.routing),
      objects,
    );
    const remote = remoteBackendOf(state.routing);
    const across = remote
      ? objects.remote(remote)
      : endpoints.backend(inLegacy(proxyName(name, cluster)));
    // The ingress names what it sent a request to after its own object, or after the Service.
    const targets = new Set(
      [
        inLegacy(wayInName(name)),
        ...(valueOf(wayIn)?.objects ?? []),
        cluster === 'old' ? inLegacy(localServiceName(name)) : state.workload,
      ].flatMap(ref => (ref ? `${ref.namespace}-${ref.name}` : [])),
    );
    const local = state.workload
      ? endpoints.backend(state.workload)
      : notMeasured<never>(
          "Neither a route nor the registry names the app's Service.",
        );

    return {
      // Spelt out, since spreading these two would take longer than most rules do.
      mesh,
      routing: state.routing,
      enforcer: state.enforcer,
      uncounted: state.uncounted,
      traffic: state.traffic,
      delivery: state.delivery,
      workload: state.workload,
      sideOf: state.sideOf,
      callers: metrics.callers,
      inflation: metrics.inflation,
      retries: metrics.retries,
      answers: metrics.answers,
      latencyGap: metrics.latencyGap,
      anchor: mapFact(objects.services, all =>
        all.get(formatRef(inLegacy(name))),
      ),
      backends: perCluster(side => (side === cluster ? local : across)),
      blockers,
      rivals,
      wayIn,
      arrivals: mapFact(arrivals, rows =>
        [...targets].flatMap(it => rows.get(it) ?? []),
      ),
    };
  };
}

/** All that the rules read about each app. */
export interface Gathered {
  /** In the order of their names. */
  apps: { facts: AppFacts; crossings: Crossings }[];
  areCrossingsMeshed: boolean | undefined;
}

/** @param kept - What an earlier call gave, less the apps that have been touched since. */
export function* indexAppFacts(
  basis: Basis,
  { names, clusters: around }: Surroundings,
  kept?: Gathered,
): Steps<Gathered> {
  const { facts, rules, baselines } = basis;
  const stateOf = indexApps(facts, basis);
  const endpoints = perCluster(
    it =>
      new ClusterEndpoints(facts.clusters[it].endpoints, around[it].objects),
  );
  const indexes = perCluster(it =>
    indexCluster(facts.clusters[it], endpoints[it], around[it], rules),
  );
  const plaintext = indexPlaintext(facts.clusters, endpoints.old);
  const keptByName = new Map(kept?.apps.map(it => [it.facts.name, it]));

  function gather(name: string) {
    const state = stateOf(name);
    const clusters = perCluster(cluster => indexes[cluster](state));
    const { minRequests } = rules;
    const own = {
      ...state,
      clusters,
      minRequests,
      newSide: newSideHealth({
        environment: state.environment,
        clusters,
        minRequests,
        baseline: baselineOf(baselines, name),
      }),
      ingresses: around.old.ingresses.toAnchor(state),
    };
    return { facts: own, crossings: plaintext.crossingsOf(own) };
  }

  const drafts = yield* mapInSteps(
    names,
    name => keptByName.get(name) ?? gather(name),
  );
  const areCrossingsMeshed = plaintext.areCrossingsMeshed(
    drafts.map(({ crossings }) => crossings),
  );
  // Any app may tip that, and it bears on every other.
  if (areCrossingsMeshed !== kept?.areCrossingsMeshed) {
    keptByName.clear();
  }
  const apps = yield* mapInSteps(
    drafts,
    ({ facts: app, crossings }) =>
      keptByName.get(app.name) ?? {
        facts: { ...app, ...plaintext.plaintextOf(app, areCrossingsMeshed) },
        crossings,
      },
  );
  return { apps, areCrossingsMeshed };
}
