import { joinFacts, mapFact, notMeasured, valueOf, type Fact } from '../facts';
import {
  formatRef,
  LEGACY_NAMESPACE,
  objectName,
  otherCluster,
  type ObjectRef,
} from '../names';
import { isDown } from '../findings/backendFault';
import { SERVICE_EXPORTS } from '../mesh/multicluster/readExport';
import { SERVICE_IMPORTS } from '../mesh/multicluster/serviceImports';
import type { WayIn } from './AppFacts';
import type { AppState } from './AppState';
import type { ClusterEndpoints } from './ClusterEndpoints';
import type { ClusterLayout } from './indexLayout';
import { remoteBackendOf } from './indexRouting';
import type { Followed } from './IngressIndex';

function faultsOf(
  { entry, missing }: Followed,
  {
    allKindsRead,
    backendDown,
  }: { allKindsRead: boolean; backendDown: boolean },
): string[] {
  const name = objectName(entry);
  const { refusal, lacksBackend } = entry.entry ?? {};
  // A backend that is down is the fault then, and not the object.
  const isRefused = refusal && !(lacksBackend && backendDown);
  return [
    ...(isRefused ? [`${name} is not served: ${refusal}`] : []),
    ...(entry.hops.length ? [] : [`${name} has no backend`]),
    ...(allKindsRead ? missing : []).map(
      what => `${name} refers to ${what}, which is missing`,
    ),
  ];
}

/** A Gateway's route serves one port, so each port that is split needs its own. */
function lackingPorts(ways: Followed[], names: string[]): string[] {
  const present = ways
    .filter(({ entry }) => entry.kind === 'HTTPRoute')
    .map(({ entry }) => entry.name);
  return present.some(name => names.includes(name))
    ? names
        .filter(name => !present.includes(name))
        .map(name => `HTTPRoute ${LEGACY_NAMESPACE}/${name} is missing`)
    : [];
}

/** Tells the state of each app's way into one cluster. */
export function indexWaysIn(
  endpoints: ClusterEndpoints,
  { ingresses, splitting }: ClusterLayout,
): (app: AppState) => Fact<WayIn> {
  const { objects } = endpoints;
  const { cluster, entries } = objects;
  const loopAt = (service: ObjectRef) => {
    const what =
      (service.namespace === LEGACY_NAMESPACE && splitting.get(service.name)) ||
      (objects.service(service)?.selectsProxy && "a proxy's pods, by Service");
    return what ? `${what} ${formatRef(service)}` : [];
  };

  /** Where the other cluster imports a Service, requests come in by that, and by no ingress. */
  function byExport(app: AppState, { namespace, name }: ObjectRef) {
    const service = { namespace, name };
    const exported = ingresses.exportOf(service);
    const { ingressKinds } = app.clusters[cluster].mesh;
    const areExportsRead = ingressKinds.includes(SERVICE_EXPORTS);
    const faults = exported
      ? faultsOf(exported, { allKindsRead: true, backendDown: false })
      : [
          `${objectName({ ...service, kind: SERVICE_EXPORTS.kind })} is missing`,
        ];
    return mapFact(endpoints.backend(service), (backend): WayIn => ({
      objects: [
        exported?.entry ?? {
          ...service,
          kind: 'Service',
          resource: 'service',
          hops: [],
        },
      ],
      // Where exports are not read, the other cluster's imported endpoints show that there is one.
      faults: exported || (areExportsRead && !entries.gap) ? faults : [],
      backends: [backend],
      loops: [loopAt(service)].flat(),
      gap: areExportsRead && !exported ? entries.gap : undefined,
    }));
  }

  return app => {
    const remote = remoteBackendOf(app.clusters[otherCluster(cluster)].routing);
    if (remote?.kind === SERVICE_IMPORTS.kind) {
      return byExport(app, remote);
    }
    const ways = ingresses.waysIn(app);
    if (ways.length === 0 && entries.gap) {
      return notMeasured(entries.gap);
    }
    const reached = ways.flatMap(({ services }) => services);
    const targets = new Map(
      reached
        .filter(({ by }) => by !== 'aside')
        .map(({ service }) => [formatRef(service), service]),
    );
    const backends = [...targets.values()].map(it => endpoints.backend(it));
    const counted = backends.flatMap(fact => valueOf(fact) ?? []);
    const [uncounted] = backends.flatMap(fact =>
      fact.state === 'known' ? [] : fact.reason,
    );
    const [unknown] = ways.flatMap(way => way.unknown);

    return joinFacts(objects.services, endpoints.slices, () => ({
      objects: ways.map(({ entry }) => entry),
      faults: [
        ...lackingPorts(ways, ingresses.wayInNames(app)),
        ...ways.flatMap(way =>
          faultsOf(way, {
            allKindsRead: !entries.gap,
            backendDown: counted.some(isDown),
          }),
        ),
      ],
      backends: counted,
      loops: [...new Set(reached.flatMap(({ service }) => loopAt(service)))],
      gap: entries.gap ?? uncounted,
      unfollowed:
        unknown && `A way in uses ${unknown}, which cannot be followed.`,
    }));
  };
}
