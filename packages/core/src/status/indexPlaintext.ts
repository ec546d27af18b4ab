import {
  joinFacts,
  known,
  lastReading,
  mapFact,
  notMeasured,
  valueOf,
  type Endpoints,
  type EnvironmentFacts,
  type Fact,
  type QueryRows,
} from '../facts';
import { memoize } from '../memoize';
import { meshOf } from '../mesh';
import { formatRef, LEGACY_NAMESPACE } from '../names';
import { sumOf } from '../percent';
import { inflationOf } from '../statistics/inflation';
import type { AppFacts, Plaintext } from './AppFacts';
import type { Traffic } from './AppState';
import { byAnchor } from './byAnchor';
import type { ClusterEndpoints } from './ClusterEndpoints';
import { routesOf } from './indexRouting';
import { trafficOf } from './trafficOf';

type App = Pick<AppFacts, 'name' | 'registration' | 'clusters'>;

/** The fewest answered crossings that tell whether the ingress is meshed. */
const MIN_CROSSINGS = 20;

/** Counts whose windows end further apart do not account for each other. */
const MAX_APART_MS = 60_000;

/** An app's crossings that were answered, and how many of them may have come as plaintext. */
export interface Crossings {
  answered: number;
  plain: number;
}

const groupByPod = memoize((rows: QueryRows['plaintext'][]) =>
  Map.groupBy(rows, ({ pod }) => pod),
);

const podsIn = memoize(
  (slices: Endpoints[]) => new Set(slices.flatMap(it => it.pods ?? [])),
);

/** What the new cluster sent across, by its own count or by the old ingress's. */
function crossingOf(
  { clusters }: App,
  traffic: Fact<Traffic>,
): Plaintext['crossing'] {
  const { routing } = clusters.new;
  const arrived = sumOf(valueOf(clusters.old.arrivals) ?? [], it => it.count);
  return mapFact(traffic, ({ total, toNew, unrouted, straddles }) => ({
    requests: Math.round(Math.max(total - toNew - unrouted, arrived)),
    possible: straddles || routing.state !== 'split' || routing.weight < 100,
    unsettled: straddles ? total : 0,
  }));
}

/** Tells what reaches each app's old pods from outside the mesh. */
export function indexPlaintext(
  { old: facts, new: inNew }: EnvironmentFacts['clusters'],
  endpoints: ClusterEndpoints,
) {
  // Plaintext is read only by sweeps, so it is held against what the same sweep saw cross.
  const [plainAt = 0, sentAt = plainAt] = [
    lastReading(facts.plaintext)?.asOf,
    lastReading(inNew.requests)?.asOf,
  ];
  const requests = byAnchor(
    inNew.requests.state === 'known' &&
      Math.abs(plainAt - sentAt) > MAX_APART_MS
      ? notMeasured<never>(
          "The two clusters' requests were last read at different times.",
        )
      : inNew.requests,
  );
  const responses = valueOf(byAnchor(inNew.responses));
  const sentBy = memoize(({ name, clusters: { new: state } }: App) =>
    mapFact(requests, ({ seconds, swept }) => {
      const { end, rows } = swept(name);
      const routes = routesOf(state.routing);
      return trafficOf(rows, { end, seconds }, routes, state.sideOf);
    }),
  );
  const answeredAcross = ({ name, clusters }: App) =>
    sumOf(responses?.swept(name).rows ?? [], ({ backend, outcome, count }) =>
      outcome === 'success' && clusters.new.sideOf(backend) === 'old'
        ? count
        : 0,
    );

  const rowsByPod = mapFact(facts.plaintext, ({ seconds, rows }) => ({
    seconds,
    rows: groupByPod(rows),
  }));

  const atPods = memoize((app: App) =>
    joinFacts(endpoints.slices, rowsByPod, (slices, { seconds, rows }) => {
      const own =
        slices.get(
          formatRef({ namespace: LEGACY_NAMESPACE, name: app.name }),
        ) ?? [];
      const pods = [...new Set(own.flatMap(it => it.pods ?? []))];
      const ports = own.flatMap(it => it.ports ?? []);
      const counted = pods
        .flatMap(pod => rows.get(pod) ?? [])
        .filter(
          ({ port }) => !port || ports.length === 0 || ports.includes(port),
        );
      const perMinute =
        app.registration?.exemptUnmeshed?.requestsPerMinute ?? 0;
      return {
        pods: pods.length || sumOf(own, it => it.count),
        meshedPods: pods.filter(pod => rows.has(pod)).length,
        requests: Math.round(sumOf(counted, it => it.count)),
        exempt: Math.ceil(perMinute * (seconds / 60) * inflationOf(seconds)),
      };
    }),
  );

  function crossingsOf(app: App): Crossings {
    const at = valueOf(atPods(app));
    // After a rollback, callers may be scraped before the old pods are.
    const isSettled = !valueOf(sentBy(app))?.straddles;
    const answered =
      isSettled && at?.pods && at.meshedPods === at.pods
        ? answeredAcross(app)
        : 0;
    return { answered, plain: Math.min(at?.requests ?? 0, answered) };
  }

  /** An ingress outside the mesh delivers every crossing as plaintext, so the estate as a whole tells. */
  function crossesMeshed(samples: Crossings[]): boolean | undefined {
    const answered = sumOf(samples, it => it.answered);
    const listed = podsIn(valueOf(facts.endpoints) ?? []);
    // Pods that have just been replaced took their part of the crossings with them.
    const departed =
      valueOf(facts.plaintext)?.rows.filter(({ pod }) => !listed.has(pod)) ??
      [];
    const plain = sumOf(samples, it => it.plain);
    if (answered < MIN_CROSSINGS) {
      return undefined;
    }
    if (plain + sumOf(departed, it => it.count) < answered / 2) {
      return true;
    }
    return plain > answered * 0.75 ? false : undefined;
  }
  const { isIngress, isIngressAlwaysMeshed } = meshOf(facts);
  const callsAnchors = valueOf(facts.callers)?.rows.some(({ caller }) =>
    isIngress(caller),
  );

  return {
    crossingsOf,
    /** @param samples - Of all apps. */
    areCrossingsMeshed: (samples: Crossings[]) =>
      isIngressAlwaysMeshed || crossesMeshed(samples),
    plaintextOf: (
      app: App,
      isMeshed: boolean | undefined,
    ): Pick<AppFacts, 'plaintext' | 'isIngressMeshed'> => ({
      plaintext: mapFact(atPods(app), at => ({
        ...at,
        crossing: isMeshed
          ? known({ requests: 0, possible: false, unsettled: 0 }, 0)
          : crossingOf(app, sentBy(app)),
      })),
      // Only a meshed workload shows as a caller.
      isIngressMeshed: callsAnchors || isMeshed,
    }),
  };
}
