import {
  joinFacts,
  notMeasured,
  valueOf,
  type Fact,
  type SeenCall,
  type Workload,
} from '../facts';
import { memoize } from '../memoize';
import { formatRef, LEGACY_NAMESPACE } from '../names';
import type { Evaluation } from '../status';
import { ClusterEndpoints } from '../status/ClusterEndpoints';
import { ClusterObjects } from '../status/ClusterObjects';

/** A Service in the legacy namespace that an app is seen to call, registered or not. */
export interface Callee {
  name: string;
  /** In the new cluster. One that is `empty` has neither a route nor endpoints. */
  anchor: 'present' | 'missing' | 'empty' | 'unknown';
}

const inLegacy = (name: string) => ({ namespace: LEGACY_NAMESPACE, name });

/** Controllers name a pod after its workload, and a Deployment's after its ReplicaSet. */
function owns({ kind, name }: Workload, pod: string): boolean {
  const suffix = { Deployment: /(-[^-]+){2}$/, Pod: /$/ }[kind] ?? /-[^-]+$/;
  return pod.replace(suffix, '') === name;
}

/** Tells an app's own calls. Its workloads need not bear its name: the pods behind its anchor give theirs. */
function isMadeBy(evaluation: Evaluation, app: string) {
  const { directory, facts } = evaluation;
  const pods = (valueOf(facts.clusters.old.endpoints) ?? [])
    .filter(({ service }) => service === app)
    .flatMap(slice => slice.pods ?? []);
  const namespaces = {
    old: LEGACY_NAMESPACE,
    new: directory.registration(app)?.service?.namespace,
  };
  return (call: SeenCall) =>
    directory.appOf(call) === app ||
    (call.caller.namespace === namespaces[call.cluster] &&
      pods.some(pod => owns(call.caller, pod)));
}

const endpointsInNew = memoize(
  ({ facts: { clusters } }: Evaluation) =>
    new ClusterEndpoints(
      clusters.new.endpoints,
      new ClusterObjects(clusters.new, 'new'),
    ),
);

function anchorOf(
  evaluation: Evaluation,
  endpoints: ClusterEndpoints,
  name: string,
): Callee['anchor'] {
  const service = endpoints.objects.service(inLegacy(name));
  if (!service) {
    return 'missing';
  }
  const { routing, enforcer } = evaluation.factsOf(name)?.clusters.new ?? {};
  const slices = valueOf(endpoints.slices)?.get(formatRef(service)) ?? [];
  const isRouted =
    routing &&
    'routes' in routing &&
    routing.routes.every(({ notInEffect }) => notInEffect === null) &&
    (!enforcer || 'proxy' in (valueOf(enforcer) ?? {}));
  if (isRouted || service.alias || slices.some(({ ready }) => ready > 0)) {
    return 'present';
  }
  const isUnread =
    routing?.state === 'unknown' || (enforcer && enforcer.state !== 'known');
  return isUnread ? 'unknown' : 'empty';
}

/** What an app is seen to call by a legacy name. It is known only while such calls would show. */
export function calleesOf(evaluation: Evaluation, app: string): Fact<Callee[]> {
  const { facts, calls } = evaluation;
  const endpoints = endpointsInNew(evaluation);

  const atOldPods = evaluation.factsOf(app)?.plaintext;
  if (!atOldPods) {
    return notMeasured('The app has not been collected.');
  }
  if (atOldPods.state !== 'known') {
    return notMeasured(
      `Nothing shows that the old pods' calls are seen. ${atOldPods.reason}`,
    );
  }
  if (atOldPods.value.pods > 0 && atOldPods.value.meshedPods === 0) {
    return notMeasured(
      'The old pods have no metrics of the mesh, so their calls are not seen.',
    );
  }
  const names = new Set(
    calls.filter(isMadeBy(evaluation, app)).map(call => call.app),
  );
  return joinFacts(
    facts.clusters.old.callers,
    joinFacts(endpoints.objects.services, endpoints.slices, () => true),
    () =>
      [...names]
        .sort()
        .map(name => ({ name, anchor: anchorOf(evaluation, endpoints, name) })),
  );
}
