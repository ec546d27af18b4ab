import {
  createKubernetesReader,
  listUnlessWatched,
} from '@cluster-migration/collector';
import { SERVICES } from '@cluster-migration/core';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startRelay } from '../__testUtils__/faults/startRelay';
import {
  holding,
  readerOf,
  ROUTES,
  watch,
} from '../__testUtils__/faults/watching';

const namespace = 'scratch';
const OWN_ROUTES = { ...ROUTES, namespace };
const route = (weight = 1) => ({
  apiVersion: 'gateway.networking.k8s.io/v1',
  kind: 'HTTPRoute',
  metadata: { name: 'blog', namespace },
  spec: { rules: [{ backendRefs: [{ name: 'blog', port: 80, weight }] }] },
});

// eslint-disable-next-line jest/no-export -- It is no test file of its own: it shares the servers.
export function describeWatches(site) {
  describe('a watch', () => {
    let cluster;
    let relay;
    let watches;
    const follow = (kind, url = cluster.url) =>
      watch(readerOf({ ...cluster, url }), kind, watches.signal);

    beforeAll(async () => {
      cluster = site.clusters.spare;
      relay = await startRelay(cluster.url, readFileSync(cluster.caFile));
      await cluster.admin.apply({
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: { name: namespace },
      });
    });
    afterAll(() => relay?.stop());
    beforeEach(() => {
      watches = new AbortController();
    });
    afterEach(async () => {
      watches.abort();
      Object.assign(relay, { rewrite: undefined, spoil: undefined });
      await cluster.admin.delete(route());
    });

    it('sees a kind of the core group', async () => {
      const service = {
        apiVersion: 'v1',
        kind: 'Service',
        metadata: { name: 'blog', namespace },
        spec: { ports: [{ port: 80 }] },
      };
      const { expectLatest } = follow({ ...SERVICES, namespace });
      await expectLatest(holding());
      await cluster.admin.apply(service);
      await expectLatest(holding(service));
    });

    it('sees a route added, changed and deleted, until it is aborted', async () => {
      const early = new AbortController();
      const aborted = watch(readerOf(cluster), OWN_ROUTES, early.signal);
      await aborted.expectLatest(holding());
      early.abort();

      const { listings, expectLatest } = follow(OWN_ROUTES);
      await expectLatest(holding());
      for (const weight of [10, 50]) {
        await cluster.admin.apply(route(weight));
        await expectLatest(holding(route(weight)));
      }
      expect(aborted.listings.at(-1)).toMatchObject(holding());
      await cluster.admin.delete(route());
      await expectLatest(holding());
      expect(listings.filter(({ state }) => state !== 'known')).toEqual([]);
    });

    it('spares a list of what it covers, for as long as it is current', async () => {
      await cluster.admin.apply(route());
      const reader = readerOf(cluster);
      const list = jest.spyOn(reader, 'list');
      const asks = async (kind, since = 0) => {
        list.mockClear();
        const listing = await listUnlessWatched(reader, kind, since);
        return { ...listing, isAsked: list.mock.calls.length > 0 };
      };
      const spared = (...all) => ({ ...holding(...all), isAsked: false });
      const asked = { state: 'known', isAsked: true };
      const elsewhere = { ...ROUTES, namespace: 'kube-system' };

      const narrow = watch(reader, OWN_ROUTES, watches.signal);
      await narrow.expectLatest(holding(route()));
      expect(await asks(OWN_ROUTES)).toMatchObject(spared(route()));
      expect(await asks(OWN_ROUTES, Date.now() + 1)).toMatchObject(asked);
      for (const other of [
        ROUTES,
        elsewhere,
        { ...OWN_ROUTES, labelSelector: 'a=b' },
        { ...SERVICES, namespace },
      ]) {
        expect(await asks(other)).toMatchObject(asked);
      }

      const wide = watch(reader, ROUTES, watches.signal);
      await wide.expectLatest({ state: 'known' });
      expect(await asks(elsewhere)).toMatchObject(spared());

      watches.abort();
      expect(await asks(OWN_ROUTES)).toMatchObject(asked);
    });

    it('lists again when its place has expired, and misses no change', async () => {
      await cluster.admin.apply(route(10));
      const paths = [];
      relay.rewrite = path =>
        paths.push(path) === 2
          ? // The server has long forgotten this version, and answers with 410.
            path.replace(/resourceVersion=\d+/, 'resourceVersion=1')
          : path;
      const { listings, expectLatest } = follow(OWN_ROUTES, relay.url);
      await expectLatest(holding(route(10)));

      await cluster.admin.apply(route(50));
      await expectLatest(holding(route(50)));
      expect(paths.map(path => path.includes('watch=true'))).toEqual([
        false,
        true,
        false,
        true,
      ]);
      expect(listings.filter(({ value }) => value?.length !== 1)).toEqual([]);
    });

    it.each([
      ["an ingress's 404", 404, 'text/plain', '404 page not found'],
      ['a sign-in page', 200, 'text/html', '<html>Sign in</html>'],
    ])(
      'does not take %s for a cluster without routes',
      async (_, status, type, page) => {
        relay.spoil = (_body, response) =>
          response.writeHead(status, { 'content-type': type }).end(page);

        expect(
          await readerOf({ ...cluster, url: relay.url }).list(ROUTES),
        ).toMatchObject({
          state: 'unavailable',
        });
      },
    );

    it('tells a kind that is not served from one that is forbidden', async () => {
      const reader = readerOf(cluster);

      expect(
        await reader.list({ ...ROUTES, group: 'policy.linkerd.io' }),
      ).toMatchObject({
        state: 'not-measured',
        reason: expect.stringContaining('httproutes.policy.linkerd.io'),
      });
      expect(
        await reader.list({ ...SERVICES, plural: 'secrets' }),
      ).toMatchObject({
        state: 'unavailable',
        reason: expect.stringMatching(/secrets.*403/),
      });
    });

    it.each(['tokenFile', 'kubeconfig'])(
      'uses a rotated %s at once',
      async way => {
        const { url, caFile, readOnlyToken } = cluster;
        const file = join(site.folder, `rotated-${way}`);
        const kubeconfig = token =>
          JSON.stringify({
            'current-context': 'it',
            contexts: [{ name: 'it', context: { cluster: 'it', user: 'it' } }],
            clusters: [{ name: 'it', cluster: { server: url } }],
            users: [{ name: 'it', user: { token } }],
          });
        const write = token =>
          writeFileSync(file, way === 'tokenFile' ? token : kubeconfig(token));
        write('revoked');
        const reader = createKubernetesReader({ url, caFile, [way]: file });
        expect((await reader.list(OWN_ROUTES)).reason).toContain('401');

        write(readOnlyToken);
        expect(await reader.list(OWN_ROUTES)).toMatchObject(holding());
      },
    );
  });
}
