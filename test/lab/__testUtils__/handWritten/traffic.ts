/** Requests from one pod to one backend of a route. Times are in seconds. */
export interface Flow {
  /** The labels that Prometheus gives the calling pod, or nothing while there is none. */
  pod(time: number): Record<string, string> | undefined;
  /** `namespace/name` of the Service that is called. */
  parent: string;
  backend: string;
  /** The pod's counter. */
  count(time: number): number;
  routeGroup?: string;
  /** The share that is answered with a 503. */
  failing?: number;
  /** How long each answer takes. 0.02 by default. */
  seconds?: number;
}

/**
 * The flows' time when Prometheus starts. It is just after a reset, so that none
 * falls between the history and the first scrape, where its size would be lost.
 */
export const ORIGIN = 1_714_550_402;

const START = ORIGIN - 30 * 24 * 3600;

const steady = (perSecond: number) => (time: number) =>
  perSecond * (time - START);

/** The proxy restarts every two minutes, so that any window holds a reset. */
const resetting = (perSecond: number) => (time: number) =>
  perSecond * (time % 120);

const workload =
  (kind: string, name: string, labels?: Record<string, string>) => () => ({
    namespace: 'default',
    pod: `${name}-0`,
    [kind]: name,
    ...labels,
  });

/** Runs for 10 s in each minute. Linkerd gives such a pod no label of its own for the owner. */
function cronJobPod(time: number) {
  const job = `invoices-${Math.floor(time / 60)}`;
  return time % 60 < 10
    ? {
        namespace: 'default',
        pod: `${job}-x7k2p`,
        job_name: job,
        batch_kubernetes_io_job_name: job,
      }
    : undefined;
}

const web = workload('deployment', 'web');
const books = workload('statefulset', 'books');
const indexer = workload('deployment', 'indexer');
const storefront = workload('deployment', 'storefront', {
  namespace: 'shop',
  cluster: 'new',
});
const orders = { parent: 'default/orders' };
const search = { parent: 'default/search', routeGroup: 'policy.linkerd.io' };

export const OLD_TRAFFIC: Flow[] = [
  // 16 a second, 4 of them to the new side.
  { ...orders, pod: web, backend: 'default/orders', count: steady(9) },
  {
    ...orders,
    pod: web,
    backend: 'default/orders-to-new',
    count: steady(3),
    seconds: 0.04,
  },
  { ...orders, pod: books, backend: 'default/orders', count: steady(3) },
  {
    ...orders,
    pod: books,
    backend: 'default/orders-to-new',
    count: steady(1),
    seconds: 0.04,
  },

  // 10 a second to each side, but only if the resets are allowed for.
  { ...search, pod: web, backend: 'default/search', count: steady(8) },
  {
    ...search,
    pod: web,
    backend: 'default/search-to-new',
    count: steady(2),
    failing: 0.1,
  },
  { ...search, pod: indexer, backend: 'default/search', count: resetting(2) },
  {
    ...search,
    pod: indexer,
    backend: 'default/search-to-new',
    count: resetting(8),
    failing: 0.1,
  },

  // Each run has made its call before it is first scraped, so no counter ever rises.
  {
    pod: cronJobPod,
    parent: 'default/payments',
    backend: 'default/payments',
    count: () => 1,
  },

  {
    pod: web,
    parent: 'default/cart',
    backend: 'default/cart-to-new',
    count: steady(2),
  },
  // Series never expire. This pod's last call was long ago.
  {
    pod: books,
    parent: 'default/cart',
    backend: 'default/cart-to-new',
    count: () => 412,
  },
];

/** One Prometheus holds several clusters, told apart by the label `cluster`. */
export const NEW_TRAFFIC: Flow[] = [
  {
    ...orders,
    pod: storefront,
    backend: 'shop/orders',
    count: steady(2),
    seconds: 0.04,
  },
  {
    ...orders,
    pod: storefront,
    backend: 'default/orders-to-old',
    count: steady(6),
  },

  // A call to the direct name, which is no call to the anchor.
  {
    pod: storefront,
    parent: 'shop/cart',
    backend: 'shop/cart',
    count: steady(5),
  },

  {
    ...orders,
    pod: workload('deployment', 'stranger', { cluster: 'elsewhere' }),
    backend: 'shop/orders',
    count: steady(50),
  },
];
