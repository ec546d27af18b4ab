import { isDeepStrictEqual } from 'node:util';
import type { Time } from '@cluster-migration/core';
import type { Cluster } from '../kubernetes/Cluster';
import { datedConditions, type Condition } from '../kubernetes/conditions';
import {
  HTTP_ROUTES,
  SERVICE,
  type HttpRoute,
  type RouteRef,
} from '../kubernetes/kinds';
import type { ObjectIndex } from '../kubernetes/ObjectIndex';
import { isServiceParent, LINKERD_CONTROLLER, targetOf } from './routeRefs';

type Verdict = Omit<Condition, 'lastTransitionTime'>;

/** Writes the status that Linkerd gives a route on a Service, and Traefik one on a Gateway. */
export async function reconcileRouteStatus(
  cluster: Cluster,
  now: Time,
): Promise<void> {
  const { objects } = cluster;
  for (const route of HTTP_ROUTES.flatMap(kind => objects.list(kind))) {
    const parents = (route.spec?.parentRefs ?? [])
      .flatMap(parent => statusFor(parent, route, objects) ?? [])
      .map((parent, index) => ({
        ...parent,
        conditions: datedConditions(
          parent.conditions,
          route.status?.parents?.[index]?.conditions,
          now,
        ),
      }));
    if (!isDeepStrictEqual(parents, route.status?.parents ?? [])) {
      await cluster.writeStatus(route, { parents });
    }
  }
}

function statusFor(parent: RouteRef, route: HttpRoute, objects: ObjectIndex) {
  if (isServiceParent(parent)) {
    return {
      controllerName: LINKERD_CONTROLLER,
      parentRef: { ...parent, ...targetOf(parent, route), group: 'core' },
      // Linkerd never sets observedGeneration.
      conditions: [
        accepted(parent, route, objects),
        resolvedRefs(route, objects),
      ],
    };
  }
  if ((parent.kind ?? 'Gateway') === 'Gateway') {
    return {
      controllerName: 'traefik.io/gateway-controller',
      parentRef: parent,
      conditions: [holds('Accepted'), resolvedRefs(route, objects)].map(
        condition => ({
          ...condition,
          observedGeneration: route.metadata.generation,
        }),
      ),
    };
  }
  return undefined;
}

function accepted(
  parent: RouteRef,
  route: HttpRoute,
  objects: ObjectIndex,
): Verdict {
  const spec = objects.get(SERVICE, targetOf(parent, route))?.spec;
  if (spec && spec.clusterIP !== 'None' && spec.type !== 'ExternalName') {
    return holds('Accepted');
  }
  const message = spec ? 'parent service must have a ClusterIP' : '';
  return {
    type: 'Accepted',
    status: 'False',
    reason: 'NoMatchingParent',
    message,
  };
}

function resolvedRefs(route: HttpRoute, objects: ObjectIndex): Verdict {
  const backends = (route.spec?.rules ?? []).flatMap(
    rule => rule.backendRefs ?? [],
  );
  return backends.every(backend =>
    objects.get(SERVICE, targetOf(backend, route)),
  )
    ? holds('ResolvedRefs')
    : {
        type: 'ResolvedRefs',
        status: 'False',
        reason: 'BackendNotFound',
        message: '',
      };
}

function holds(type: string): Verdict {
  return { type, status: 'True', reason: type, message: '' };
}
