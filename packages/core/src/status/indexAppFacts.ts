import { mapFact, type ClusterFacts } from '../facts';
import { perCluster } from '../names';
import { mapInSteps, type Steps } from '../Steps';
import type { AppClusterFacts, AppFacts } from './AppFacts';
import type { AppClusterState } from './AppState';
import { baselineOf } from './baselines';
import type { Basis } from './Basis';
import { ClusterEndpoints } from './ClusterEndpoints';
import { indexApps } from './indexApps';
import { indexMetrics } from './indexMetrics';
import { indexPlaintext, type Crossings } from './indexPlaintext';
import type { Arrivals, Surroundings } from './indexSurroundings';
import { indexWiring, type ClusterWiring, type Wiring } from './indexWiring';
import { newSideHealth } from './newSideHealth';
import type { Rules } from './Rules';

function indexCluster(facts: ClusterFacts, arrivals: Arrivals, rules: Rules) {
  const metricsOf = indexMetrics(facts, rules.window);

  return (
    app: string,
    state: AppClusterState,
    wiring: ClusterWiring,
  ): AppClusterFacts => {
    const metrics = metricsOf(app, state);
    return {
      // Spelt out, since spreading these three would take longer than most rules do.
      mesh: state.mesh,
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
      anchor: wiring.anchor,
      backends: wiring.backends,
      blockers: wiring.blockers,
      rivals: wiring.rivals,
      wayIn: wiring.wayIn,
      arrivals: mapFact(arrivals, rows =>
        wiring.targets.flatMap(it => rows.get(it) ?? []),
      ),
    };
  };
}

interface GatheredApp {
  facts: AppFacts;
  wiring: Wiring;
  crossings: Crossings;
}

/** All that the rules read about each app. */
export interface Gathered {
  /** In the order of their names. */
  apps: GatheredApp[];
  areCrossingsMeshed: boolean | undefined;
}

/** What an earlier call gave, less the apps that have been touched since. */
export interface StillGathered extends Gathered {
  /** Those whose wiring is untouched, whatever else has changed. */
  wiredAlike: GatheredApp[];
}

const byName = (apps: GatheredApp[] = []) =>
  new Map(apps.map(it => [it.facts.name, it]));

export function* indexAppFacts(
  basis: Basis,
  surroundings: Surroundings,
  kept?: StillGathered,
): Steps<Gathered> {
  const { facts, rules, baselines } = basis;
  const { names, arrivals, clusters: layouts } = surroundings;
  const stateOf = indexApps(facts, basis);
  const endpoints = perCluster(
    it =>
      new ClusterEndpoints(facts.clusters[it].endpoints, layouts[it].objects),
  );
  const wiringOf = indexWiring(endpoints, surroundings);
  const indexes = perCluster(it =>
    indexCluster(facts.clusters[it], arrivals[it], rules),
  );
  const plaintext = indexPlaintext(facts.clusters, endpoints.old);
  const keptByName = byName(kept?.apps);
  const wiredAlike = byName(kept?.wiredAlike);

  function gather(name: string) {
    const state = stateOf(name);
    const wiring = wiredAlike.get(name)?.wiring ?? wiringOf(state);
    const clusters = perCluster(it =>
      indexes[it](name, state.clusters[it], wiring.clusters[it]),
    );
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
      ingresses: wiring.ingresses,
    };
    return { facts: own, wiring, crossings: plaintext.crossingsOf(own) };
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
    ({ facts: app, wiring, crossings }) =>
      keptByName.get(app.name) ?? {
        facts: { ...app, ...plaintext.plaintextOf(app, areCrossingsMeshed) },
        wiring,
        crossings,
      },
  );
  return { apps, areCrossingsMeshed };
}
