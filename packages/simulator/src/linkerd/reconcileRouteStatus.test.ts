import { MemoryCluster } from '../kubernetes/MemoryCluster';
import { reconcileRouteStatus } from './reconcileRouteStatus';

const service = (name, spec = {}) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { namespace: 'default', name },
  spec,
});
const anchor = { group: 'core', kind: 'Service', name: 'orders', port: 80 };

async function statusOf(
  services,
  parent = anchor,
  apiVersion = 'gateway.networking.k8s.io/v1',
) {
  const cluster = new MemoryCluster(() => 0);
  const route = {
    apiVersion,
    kind: 'HTTPRoute',
    metadata: { namespace: 'default', name: 'orders-migration' },
    spec: {
      parentRefs: [parent],
      rules: [{ backendRefs: [{ name: 'orders-to-new', weight: 0 }] }],
    },
  };
  for (const object of [...services, route]) {
    await cluster.apply(object);
  }
  await reconcileRouteStatus(cluster, 0);
  return cluster.objects.find(route).status;
}

describe('reconcileRouteStatus', () => {
  it.each(['gateway.networking.k8s.io/v1', 'policy.linkerd.io/v1beta3'])(
    'writes what Linkerd does in %s',
    async apiVersion => {
      const status = await statusOf(
        [service('orders'), service('orders-to-new')],
        { ...anchor, group: '' },
        apiVersion,
      );

      expect(status.parents).toEqual([
        {
          controllerName: 'linkerd.io/policy-controller',
          parentRef: {
            group: 'core',
            kind: 'Service',
            namespace: 'default',
            name: 'orders',
            port: 80,
          },
          conditions: ['Accepted', 'ResolvedRefs'].map(type => ({
            type,
            status: 'True',
            reason: type,
            message: '',
            lastTransitionTime: '1970-01-01T00:00:00Z',
          })),
        },
      ]);
    },
  );

  it.each([
    [
      'a missing backend, even at weight 0',
      [service('orders')],
      ['Accepted', 'BackendNotFound'],
    ],
    [
      'a missing parent',
      [service('orders-to-new')],
      ['NoMatchingParent', 'ResolvedRefs'],
    ],
    [
      'a headless parent',
      [service('orders', { clusterIP: 'None' })],
      ['NoMatchingParent', 'BackendNotFound'],
    ],
  ])('reports %s', async (_, services, reasons) => {
    const { parents } = await statusOf(services);

    expect(parents[0].conditions.map(({ reason }) => reason)).toEqual(reasons);
  });

  it('ignores a parent without a group', async () => {
    expect(
      await statusOf([service('orders')], { kind: 'Service', name: 'orders' }),
    ).toBeUndefined();
  });
});
