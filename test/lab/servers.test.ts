import { createServer } from 'node:http';
import {
  findFreePort,
  startKubernetes,
  startPrometheus,
} from '@cluster-migration/simulator';
import { eventually } from '../support';

describe('startKubernetes', () => {
  const route = {
    apiVersion: 'gateway.networking.k8s.io/v1',
    kind: 'HTTPRoute',
    metadata: { name: 'orders' },
    spec: { parentRefs: [{ name: 'public' }] },
  };
  let kubernetes;
  beforeAll(async () => {
    kubernetes = await startKubernetes({ clusters: ['a', 'b'] });
  });
  afterAll(() => kubernetes?.stop());

  it('applies, writes status and deletes in one cluster alone', async () => {
    const { a, b } = kubernetes.clusters;
    expect((await a.admin.apply(route)).metadata.generation).toBe(1);
    await a.admin.writeStatus(route, { parents: [] });
    expect((await a.admin.get(route)).status).toEqual({ parents: [] });
    expect(await b.admin.get(route)).toBeUndefined();

    await a.admin.delete(route);
    await a.admin.delete(route);
    expect(await a.admin.get(route)).toBeUndefined();
  });

  it("gives the server's reason for a refusal", async () => {
    const metadata = { name: 'orders', namespace: 'nowhere' };
    await expect(
      kubernetes.clusters.a.admin.apply({ ...route, metadata }),
    ).rejects.toThrow(/namespaces .*nowhere.* not found/);
  });
});

describe('startPrometheus', () => {
  it('holds weeks of history and scrapes on from there', async () => {
    const port = await findFreePort();
    const target = createServer((_, response) =>
      response.setHeader('content-type', 'text/plain').end('live 7\n'),
    ).listen(port, '127.0.0.1');
    const now = Math.floor(Date.now() / 1000);
    const hours = 21 * 24;
    const history = ['a', 'b']
      .flatMap(pod =>
        Array.from(
          { length: hours },
          (_, hour) => `past{pod="${pod}"} ${hour} ${now - hour * 3600}\n`,
        ),
      )
      .join('');
    let prometheus;
    try {
      prometheus = await startPrometheus({
        history,
        targets: [
          {
            url: `http://127.0.0.1:${port}/metrics`,
            labels: { cluster: 'old' },
          },
        ],
      });
      const valueOf = async query => {
        const reply = await fetch(
          `${prometheus.url}/api/v1/query?${new URLSearchParams({ query })}`,
        );
        return Number((await reply.json()).data.result[0]?.value[1]);
      };
      await eventually(async () =>
        expect(await valueOf('live{cluster="old"}')).toBe(7),
      );
      expect(await valueOf('sum(count_over_time(past[30d]))')).toBe(2 * hours);
    } finally {
      target.close();
      await prometheus?.stop();
    }
  });
});
