import { sumBy } from 'lodash';
import {
  directCallAnnotation,
  FAILING_ANNOTATION,
} from '../estate/annotations';
import { workloadOf, type Caller } from '../estate/callersIn';
import {
  namespaceOf,
  SERVICE_PORT,
  type App,
  type Side,
} from '../estate/Estate';
import type { ObjectIndex } from '../kubernetes/ObjectIndex';
import type { Address, Backend, Routing } from '../linkerd/Routing';
import type { Server } from './answer';

/** What is live in an environment's two clusters. */
export type LiveClusters = Record<
  Side,
  { objects: ObjectIndex; routing: Routing }
>;

/** One caller's requests to one app. */
export interface PlannedCall {
  /** Requests a second from all of its pods in this cluster, on an average day. */
  rate: number;
  destinations: { backend: Backend; server: Server }[];
  /** One for each destination. */
  weights: number[];
}

/** Where a caller's requests go while the clusters stay as they are. */
export function planCalls(
  caller: Caller,
  side: Side,
  apps: ReadonlyMap<string, App>,
  live: LiveClusters,
): PlannedCall[] {
  const { objects, routing } = live[side];
  const share = shareOfWork(caller, side, routing);
  return Object.entries(caller.calls).map(([name, rate]) => {
    const callee = apps.get(name);
    if (!callee) {
      throw new Error(
        `${caller.workload.metadata.name} calls "${name}", which is not one of the estate's apps`,
      );
    }
    const backends = routing.backendsOf(addressOf(callee, caller, objects));
    return {
      rate: rate * share,
      destinations: backends.map(backend => ({
        backend,
        server: serverBehind(backend, callee, side, live),
      })),
      weights: effectiveWeights(backends),
    };
  });
}

/** Linkerd passes over a backend without endpoints, as long as another can be chosen. */
function effectiveWeights(backends: readonly Backend[]): number[] {
  const usable = backends.map(({ state, weight }) =>
    state === 'no-endpoints' ? 0 : weight,
  );
  return usable.some(weight => weight > 0)
    ? usable
    : backends.map(({ weight }) => weight);
}

function anchorOf(app: App): Address {
  return { namespace: 'default', name: app.name, port: SERVICE_PORT };
}

function addressOf(callee: App, caller: Caller, objects: ObjectIndex): Address {
  const annotations = objects.find(caller.workload)?.metadata.annotations;
  const isDirect = annotations?.[directCallAnnotation(callee.name)] === 'true';
  return isDirect
    ? { ...anchorOf(callee), namespace: callee.team }
    : anchorOf(callee);
}

function leadsAcross({ service }: Backend, app: App, side: Side): boolean {
  return service.name === `${app.name}-to-${otherSide(side)}`;
}

/** An app makes its calls from each cluster in proportion to the requests that it serves there. */
function shareOfWork({ app }: Caller, side: Side, routing: Routing): number {
  const backends = app ? routing.backendsOf(anchorOf(app)) : [];
  const total = sumBy(backends, 'weight');
  if (!app || total === 0) {
    return 1;
  }
  return (
    sumBy(backends, backend =>
      leadsAcross(backend, app, side) ? 0 : backend.weight,
    ) / total
  );
}

function serverBehind(
  backend: Backend,
  app: App,
  callerSide: Side,
  live: LiveClusters,
): Server {
  const isAcross = leadsAcross(backend, app, callerSide);
  const side = isAcross ? otherSide(callerSide) : callerSide;
  const { objects, routing } = live[side];
  const annotations = objects.find(workloadOf(app, side))?.metadata.annotations;
  return {
    latencyMs: app.latencyMs,
    failing: Math.max(Number(annotations?.[FAILING_ANNOTATION]) || 0, 0),
    isAcross,
    hasEndpoints:
      !isAcross ||
      routing.hasEndpoints({
        namespace: namespaceOf(app, side),
        name: app.name,
      }),
  };
}

function otherSide(side: Side): Side {
  return side === 'old' ? 'new' : 'old';
}
