import { known, notMeasured, unavailable } from '@cluster-migration/core';

const PROXY = { old: 'to-new', new: 'to-old' };

function route(app, cluster, weight, manager?) {
  const [local, remote] =
    cluster === 'old' ? [100 - weight, weight] : [weight, 100 - weight];
  const parentRef = { group: 'core', kind: 'Service', name: app, port: 80 };
  return {
    metadata: {
      name: `${app}-migration`,
      namespace: 'default',
      managedFields: [{ manager }],
    },
    spec: {
      parentRefs: [parentRef],
      rules: [
        {
          backendRefs: [
            {
              name: app,
              namespace: cluster === 'old' ? 'default' : 'shop',
              weight: local,
            },
            { name: `${app}-${PROXY[cluster]}`, weight: remote },
          ],
        },
      ],
    },
    status: {
      parents: [
        { parentRef, conditions: [{ type: 'Accepted', status: 'True' }] },
      ],
    },
  };
}

const gateway = { namespace: 'traefik', name: 'traefik' };
const WAY_IN = {
  metadata: { name: 'orders-ingress', namespace: 'default' },
  spec: {
    parentRefs: [gateway],
    rules: [{ backendRefs: [{ name: 'orders', namespace: 'shop', port: 80 }] }],
  },
  status: {
    parents: [
      {
        parentRef: gateway,
        conditions: [{ type: 'Accepted', status: 'True' }],
      },
    ],
  },
};

/** A cluster with one app, orders, whose route and traffic a test sets. */
class FakeCluster {
  down = false;
  queries = 0;
  observed = 20;
  callers = [];
  responses = [];
  /** How many ready pods the anchor has. Without it, that is not measured. */
  readyPods = undefined;
  private applied = 20;
  private manager;
  private readonly watches = new Set();

  constructor(private readonly name) {}

  apply(weight, manager?) {
    this.applied = weight;
    this.manager = manager;
    this.watches.forEach(report => report());
  }

  setDown(down) {
    this.down = down;
    this.apply(this.applied);
  }

  kubernetes = {
    list: async kind => this.listing(kind),
    watch: (kind, listener, signal) => {
      const report = () => listener(this.listing(kind));
      this.watches.add(report);
      signal.addEventListener('abort', () => this.watches.delete(report));
      report();
    },
  };

  metrics = {
    isMeasured: async () => true,
    query: async name => {
      this.queries += 1;
      if (this.down) {
        throw new Error('Prometheus is down');
      }
      const rows = {
        requests: this.requests(),
        responses: this.responses,
        callers: this.callers.map(caller => ({ anchor: 'orders', caller })),
      };
      return rows[name] ?? [];
    },
  };

  private listing(kind) {
    if (this.down) {
      return unavailable('The API server is down.');
    }
    if (kind.group === 'gateway.networking.k8s.io') {
      const wayIn = this.name === 'new' ? [WAY_IN] : [];
      return known(
        [route('orders', this.name, this.applied, this.manager), ...wayIn],
        Date.now(),
      );
    }
    if (kind.kind === 'EndpointSlice' && this.readyPods !== undefined) {
      const labels = { 'kubernetes.io/service-name': 'orders' };
      const metadata = { name: 'orders-1', namespace: 'default', labels };
      const endpoints = Array(this.readyPods).fill({});
      return known([{ metadata, endpoints }], Date.now());
    }
    return /linkerd|fluxcd/.test(kind.group)
      ? known([], Date.now())
      : notMeasured('This cluster plays routes only.');
  }

  private requests() {
    return route(
      'orders',
      this.name,
      this.observed,
    ).spec.rules[0].backendRefs.map(
      ({ name, namespace = 'default', weight }) => ({
        anchor: 'orders',
        backend: { namespace, name },
        route: { namespace: 'default', name: 'orders-migration' },
        count: weight * 100,
      }),
    );
  }
}

export class FakeEstate {
  old = new FakeCluster('old');
  new = new FakeCluster('new');
}

/** The least that collecting and recording it need. */
export const settings = {
  window: 300,
  grace: 600,
  minRequests: 50,
  callerMemory: 600,
  refresh: { metrics: 30 },
  environments: [{ name: 'prod', old: {}, new: {} }],
};
