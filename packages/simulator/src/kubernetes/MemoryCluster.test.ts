import { MemoryCluster } from './MemoryCluster';

const id = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { namespace: 'default', name: 'orders' },
};

describe('MemoryCluster', () => {
  it('counts a generation for a change of spec only, and keeps status and creation time', async () => {
    let now = Date.parse('2026-03-04T10:00:00.750Z');
    const cluster = new MemoryCluster(() => now);
    await cluster.apply({ ...id, spec: { replicas: 1 } });
    now += 60_000;
    await cluster.writeStatus(id, { readyReplicas: 1 });
    await cluster.patch(id, { metadata: { labels: { tier: 'web' } } });
    expect(cluster.objects.find(id).metadata.generation).toBe(1);

    await cluster.apply({ ...id, spec: { replicas: 2 } });
    expect(cluster.objects.find(id)).toMatchObject({
      metadata: { generation: 2, creationTimestamp: '2026-03-04T10:00:00Z' },
      status: { readyReplicas: 1 },
    });
  });

  it('takes a write that changes nothing for no change', async () => {
    const cluster = new MemoryCluster(() => 0);
    await cluster.apply({ ...id, spec: { replicas: 1 } });
    const before = cluster.objects.find(id);
    await cluster.apply({ ...id, spec: { replicas: 1 } });

    expect(cluster.objects.find(id)).toBe(before);
  });

  it('refuses to patch what is not there', async () => {
    await expect(new MemoryCluster(() => 0).patch(id, {})).rejects.toThrow(
      'no object default_orders_apps_Deployment',
    );
  });
});
