import { Collector } from '@cluster-migration/collector';
import { knex } from 'knex';
import { FakeEstate, settings } from '../__testUtils__/FakeEstate';
import { within } from '../database/LongWrite';
import { MIGRATIONS } from '../database/openStore';
import { Store } from '../database/Store';
import { Recorder } from './Recorder';

const db = knex({
  client: 'better-sqlite3',
  connection: { filename: ':memory:' },
  useNullAsDefault: true,
});
const store = new Store(db);
beforeAll(() => db.migrate.latest({ directory: MIGRATIONS }));
afterAll(() => db.destroy());

async function collect(estate) {
  const collector = new Collector({
    settings,
    readers: { cluster: (_, name) => estate[name] },
  });
  await collector.readOnce();
  return collector.facts('prod');
}

async function startRecorder() {
  const [recorder] = await Recorder.forEachEnvironment({
    settings,
    store,
    features: [],
  });
  return (facts, now = Date.now()) =>
    store.transaction(it => recorder.record(within(it), facts, now));
}

it('keeps a baseline when the snapshot is lost, and hands it to every replica', async () => {
  const estate = new FakeEstate();
  const startAndRecord = async () => {
    const record = await startRecorder();
    await record(await collect(estate));
  };

  const backend = { namespace: 'default', name: 'orders' };
  estate.old.responses = [
    { anchor: 'orders', backend, outcome: 'success', count: 8000 },
  ];
  await startAndRecord();
  await db('snapshots').delete();
  estate.old.responses = [];
  await startAndRecord();

  expect((await store.snapshots.read('prod')).baselines).toMatchObject({
    orders: { old: { responses: 8000 } },
  });
});

it('samples an app that no refresh has touched once in each interval, and again once one has', async () => {
  await db('samples').delete();
  const record = await startRecorder();
  const facts = await collect(new FakeEstate());
  const start = Math.ceil(Date.now() / 300_000) * 300_000;
  const refresh = async (seconds, anchors) => {
    const asOf = start + seconds * 1000;
    const { old } = facts.clusters;
    const value = {
      ...old.requests.value,
      renewals: [{ asOf, anchors, rows: [] }],
    };
    const clusters = {
      ...facts.clusters,
      old: { ...old, requests: { ...old.requests, value } },
    };
    await record({ ...facts, clusters }, asOf);
    return db('samples')
      .where({ app: 'orders' })
      .orderBy('at')
      .pluck('old_requests');
  };

  const [requests] = await refresh(0, ['other']);
  expect(requests).toBeGreaterThan(0);
  await db('samples').update({ old_requests: -1 });
  expect(await refresh(30, ['other'])).toEqual([-1]);
  expect(await refresh(300, ['other'])).toEqual([-1, requests]);
  expect(await refresh(330, ['orders'])).toEqual([-1, 0]);
});
