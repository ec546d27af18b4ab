import { groupBy, sortBy } from 'lodash';
import {
  ENDPOINT_SLICE,
  HTTP_ROUTES,
  SERVICE,
  type HttpRoute,
} from '../kubernetes/kinds';
import { groupOf } from '../kubernetes/KubeObject';
import type { ObjectIndex } from '../kubernetes/ObjectIndex';
import { SERVICE_NAME_LABEL } from '../kubernetes/reconcileEndpointSlices';
import type { Labels } from '../metrics/Series';
import { isServiceParent, LINKERD_CONTROLLER, targetOf } from './routeRefs';

/** One port of a Service. */
export interface Address {
  namespace: string;
  name: string;
  port: number;
}

/** One of the places where a request to an address can go. */
export interface Backend {
  service: Address;
  state: 'ready' | 'no-endpoints' | 'missing';
  /** The weight in the route. */
  weight: number;
  /** Linkerd's labels for the parent, the route and this backend. */
  labels: Labels;
  /** The same for the same labels, whatever the weight. */
  key: string;
}

const DEFAULT_ROUTE = {
  route_group: '',
  route_kind: 'default',
  route_namespace: '',
  route_name: 'http',
};

const MISSING_BACKEND = {
  backend_group: '',
  backend_kind: 'default',
  backend_namespace: '',
  backend_name: 'fail',
  backend_port: '',
  backend_section_name: '',
};

/** What the proxies of a cluster know at one moment. Only a route's first rule is followed. */
export class Routing {
  readonly #objects: ObjectIndex;
  readonly #ready: Set<string>;
  readonly #attached: Record<string, { route: HttpRoute; port?: number }[]>;
  readonly #resolved = new Map<string, Backend[]>();

  constructor(objects: ObjectIndex) {
    this.#objects = objects;
    this.#ready = new Set(
      objects
        .list(ENDPOINT_SLICE)
        .filter(slice =>
          slice.endpoints?.some(
            ({ conditions }) => conditions?.ready !== false,
          ),
        )
        .map(
          ({ metadata }) =>
            `${metadata.namespace}/${metadata.labels?.[SERVICE_NAME_LABEL]}`,
        ),
    );
    // Of routes that compete, the oldest wins, and then the first by name.
    const routes = sortBy(
      HTTP_ROUTES.flatMap(kind => objects.list(kind)),
      ['metadata.creationTimestamp', 'metadata.name'],
    );
    this.#attached = groupBy(
      routes.flatMap(acceptedParents),
      ({ namespace, name }) => `${namespace}/${name}`,
    );
  }

  hasEndpoints({ namespace, name }: Omit<Address, 'port'>): boolean {
    return this.#ready.has(`${namespace}/${name}`);
  }

  /** The backends of an address. There are none if its name does not resolve. */
  backendsOf(address: Address): readonly Backend[] {
    const key = `${address.namespace}/${address.name}:${address.port}`;
    const backends = this.#resolved.get(key) ?? this.#resolve(address);
    this.#resolved.set(key, backends);
    return backends;
  }

  #resolve(parent: Address): Backend[] {
    if (!this.#objects.get(SERVICE, parent)) {
      return [];
    }
    const route = this.#attached[`${parent.namespace}/${parent.name}`]?.find(
      ({ port = parent.port }) => port === parent.port,
    )?.route;
    if (!route) {
      return [this.#backend(parent, DEFAULT_ROUTE, parent, 1)];
    }
    const routeLabels = {
      route_group: groupOf(route),
      route_kind: route.kind,
      route_namespace: route.metadata.namespace ?? '',
      route_name: route.metadata.name,
    };
    const refs = route.spec?.rules?.[0]?.backendRefs ?? [];
    return refs.map(ref => {
      const service = {
        ...targetOf(ref, route),
        port: ref.port ?? parent.port,
      };
      // A sole backend gets everything, even at weight 0.
      return this.#backend(
        parent,
        routeLabels,
        service,
        refs.length === 1 ? 1 : (ref.weight ?? 1),
      );
    });
  }

  #backend(
    parent: Address,
    routeLabels: Labels,
    service: Address,
    weight: number,
  ): Backend {
    const exists = this.#objects.get(SERVICE, service) !== undefined;
    const labels = {
      ...serviceLabels('parent', parent),
      ...routeLabels,
      ...(exists ? serviceLabels('backend', service) : MISSING_BACKEND),
    };
    const state = this.hasEndpoints(service) ? 'ready' : 'no-endpoints';
    return {
      service,
      weight,
      labels,
      key: Object.values(labels).join(),
      state: exists ? state : 'missing',
    };
  }
}

function serviceLabels(
  role: 'parent' | 'backend',
  { namespace, name, port }: Address,
): Labels {
  return {
    [`${role}_group`]: 'core',
    [`${role}_kind`]: 'Service',
    [`${role}_namespace`]: namespace,
    [`${role}_name`]: name,
    [`${role}_port`]: String(port),
    [`${role}_section_name`]: '',
  };
}

/** A route is used only where its status says that it is accepted. */
function acceptedParents(route: HttpRoute) {
  return (route.status?.parents ?? [])
    .filter(
      ({ controllerName, parentRef, conditions }) =>
        controllerName === LINKERD_CONTROLLER &&
        isServiceParent(parentRef) &&
        conditions.some(
          ({ type, status }) => type === 'Accepted' && status === 'True',
        ),
    )
    .map(({ parentRef }) => ({
      ...targetOf(parentRef, route),
      port: parentRef.port,
      route,
    }));
}
