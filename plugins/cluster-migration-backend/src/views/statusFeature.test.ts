import { describeAmbient } from '../__testUtils__/describeAmbient';
import { eventually, startPlugin } from '../__testUtils__/startPlugin';

jest.setTimeout(60_000);

const APPS = '/environments/prod/apps';
const INVOICES = { namespace: 'default', kind: 'CronJob', name: 'invoices' };

let running;
const start = async (options?) => (running = await startPlugin(options));
afterEach(() => running.stop());

it('serves what everyone opens compressed, as unchanged until it changes, and with no upstream request', async () => {
  // Nothing but a change makes a new version.
  const plugin = await start({ settings: { refresh: { metrics: '1h' } } });
  const again = (path, { headers }, who?) =>
    plugin.get(path, who).set('if-none-match', headers.etag);
  const paths = [
    APPS,
    '/environments/prod/callers',
    '/environments/prod/progress',
  ];

  for (const path of paths) {
    await eventually(async () => {
      const { queries } = plugin.estate.old;
      const gzipped = await plugin
        .get(path)
        .expect('content-encoding', 'gzip')
        .expect('cache-control', 'private, no-cache')
        .expect('vary', /accept-encoding/i);
      const plain = await plugin
        .get(path, 'stranger')
        .set('accept-encoding', 'gzip;q=0')
        .expect('content-type', /^application\/json/)
        .expect(200, gzipped.body);
      expect(plain.headers['content-encoding']).toBeUndefined();
      await again(path, plain).expect(304, '');
      await again(path, plain, 'anonymous').expect(401);
      expect(plugin.estate.old.queries).toBe(queries);
    });
  }

  const before = await plugin.get(APPS);
  const signals = plugin.signals.length;
  plugin.estate.old.apply(50);
  await eventually(() =>
    expect(plugin.signals.length).toBeGreaterThan(signals),
  );
  const { body } = await again(APPS, before).expect(200);
  expect(body.apps).toMatchObject([{ name: 'orders', old: { applied: 50 } }]);
});

it('leaves out the apps that a viewer has already', async () => {
  const plugin = await start({ settings: { refresh: { metrics: '1h' } } });
  const since = async revision =>
    (await plugin.get(`${APPS}?since=${revision}`).expect(200)).body;

  await eventually(async () => {
    const { apps, ...rest } = await since('unknown');
    expect(apps).toHaveLength(1);
    expect(rest.since).toBeUndefined();
    expect(await since(rest.revision)).toEqual({
      ...rest,
      since: rest.revision,
      apps: [],
    });
  });

  const { revision } = (await plugin.get(APPS)).body;
  plugin.estate.old.apply(50);
  await eventually(async () =>
    expect((await since(revision)).apps).toMatchObject([
      { old: { applied: 50 } },
    ]),
  );
});

it('lists a new caller, for everyone and for no other team', async () => {
  const plugin = await start();
  const callers = async (search = '') =>
    (await plugin.get(`/environments/prod/callers${search}`)).body.callers;
  expect(await callers()).toEqual([]);

  plugin.estate.old.callers = [INVOICES];
  await eventually(async () => expect(await callers()).toHaveLength(1));
  expect(await callers('?team=shop')).toEqual([]);
  expect(await callers()).toMatchObject([INVOICES]);
});

describeAmbient(start);
