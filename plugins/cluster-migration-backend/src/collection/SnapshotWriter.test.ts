import { Collector } from '@cluster-migration/collector';
import { withRoutesOf } from '@cluster-migration/core';
import { knex } from 'knex';
import { FakeEstate, settings } from '../__testUtils__/FakeEstate';
import { Lease } from '../database/Lease';
import { MIGRATIONS } from '../database/openStore';
import { Store } from '../database/Store';
import { Recorder } from './Recorder';
import { SnapshotWriter } from './SnapshotWriter';

const INVOICES = { namespace: 'default', kind: 'CronJob', name: 'invoices' };

/** A stored snapshot, and a sweep with a new caller that is yet to be. Each look at a clock takes a second. */
async function beforeSweep() {
  const db = knex({
    client: 'better-sqlite3',
    connection: { filename: ':memory:' },
    useNullAsDefault: true,
  });
  await db.migrate.latest({ directory: MIGRATIONS });
  const store = new Store(db);
  const lease = await Lease.tryAcquire(store, { name: 'test', ttlMs: 1e6 });
  const estate = new FakeEstate();
  let time = Date.now();
  const read = async () => {
    time += 30_000;
    const readers = { cluster: (_, name) => estate[name] };
    const collector = new Collector({ settings, readers, clock: () => time });
    await collector.readOnce();
    return collector.facts('prod');
  };
  const [recorder] = await Recorder.forEachEnvironment({
    settings,
    store,
    features: [],
  });
  const first = await read();
  await lease.longWrite(it => recorder.record(it, first, time));
  estate.old.callers = [INVOICES];
  const swept = await read();
  estate.old.apply(50);
  const rerouted = await read();
  const tick = () => (time += 1000);
  jest.spyOn(Date, 'now').mockImplementation(tick);
  jest.spyOn(performance, 'now').mockImplementation(tick);

  /** Stores the sweep. Each time that it has given way, `factsAt` says what the collector has by then. */
  async function write(factsAt) {
    const [shown, done] = [[], new AbortController()];
    let looks = 0;
    const views = {
      adopt(version, snapshot, evaluation) {
        const { old, callerCount } = evaluation.app('orders');
        shown.push({ version, snapshot, applied: old.applied, callerCount });
        if (callerCount > 0) done.abort();
      },
    };
    async function announce() {
      expect(await store.snapshots.read('prod')).toEqual(shown.at(-1).snapshot);
    }
    const collector = {
      facts: () => (looks++ === 0 ? swept : factsAt(looks - 1)),
      setActiveApps() {},
    };
    const context = { settings, views, announce };
    await new SnapshotWriter(context, collector, recorder).run(
      lease,
      done.signal,
    );
    return shown;
  }

  async function stop() {
    jest.restoreAllMocks();
    await lease.release();
    await db.destroy();
  }
  return { db, store, lease, recorder, swept, rerouted, write, stop };
}

/** Tries something at each point where a sweep gives way, on a database of its own. */
async function atEachPoint(check) {
  const counted = await beforeSweep();
  const factsAt = jest.fn(() => counted.swept);
  const shown = await counted.write(factsAt).finally(counted.stop);
  expect(shown).toHaveLength(1);
  expect(factsAt.mock.calls.length).toBeGreaterThan(5);

  for (const [point] of factsAt.mock.calls) {
    const site = await beforeSweep();
    await check(site, point).finally(site.stop);
  }
}

describe('a sweep that takes long to store', () => {
  jest.setTimeout(60_000);

  it('lets a route go ahead at any point, and does not take it back', () =>
    atEachPoint(async ({ db, store, swept, rerouted, write }, point) => {
      const shown = await write(at => (at < point ? swept : rerouted));

      expect(shown).toMatchObject([
        { version: 2, applied: 50, callerCount: 0 },
        { version: 3, applied: 50, callerCount: 1 },
      ]);
      const [ahead, last] = shown.map(({ snapshot }) => snapshot);
      expect(last.collectedAt).toBeGreaterThanOrEqual(ahead.collectedAt);
      expect(last.facts.clusters.old.requests).toBe(
        swept.clusters.old.requests,
      );
      const events = await store.events.read('prod', 'orders', 0);
      expect(events.filter(({ from }) => from !== null)).toMatchObject([
        { type: 'applied-changed', cluster: 'old', from: 20, to: 50 },
      ]);
      const [{ content: frame }] = await db('snapshots');
      const parts = await db('snapshot_parts').pluck('id');
      expect(parts.filter(id => !frame.includes(id))).toEqual([]);
    }));

  it('leaves the last snapshot whole, and vouches for no time, if it breaks off at any point', () =>
    atEachPoint(async ({ store, recorder, swept, write }, point) => {
      const { latest } = recorder;
      const breakOff = at => {
        if (at === point) throw new Error('Killed');
        return swept;
      };
      await expect(write(breakOff)).rejects.toThrow('Killed');

      expect(await store.snapshots.read('prod')).toEqual(latest);
      expect(await store.ledger.observedSecondsSince('prod', 0)).toEqual({
        old: 0,
        new: 0,
      });
    }));
});

describe('straight after a snapshot', () => {
  /** Stores the sweep while the clock stands still, and then has the facts that `next` gives. Resolves to how long those waited. */
  async function follow(next, meanwhile) {
    const site = await beforeSweep();
    const clock = { now: Date.now() };
    jest.spyOn(Date, 'now').mockImplementation(() => clock.now);
    const [shown, done] = [[], new AbortController()];
    const looked = Promise.withResolvers();
    const collector = {
      facts() {
        if (shown.length === 0) return site.swept;
        looked.resolve();
        return next(site);
      },
      setActiveApps() {},
    };
    function adopt(_version, { collectedAt }) {
      if (shown.push(collectedAt) === 2) done.abort();
    }
    const context = { settings, views: { adopt }, announce() {} };
    const writer = new SnapshotWriter(context, collector, site.recorder);
    const running = writer.run(site.lease, done.signal);
    await looked.promise;
    meanwhile?.(clock, writer);
    await running.finally(site.stop);
    return shown[1] - shown[0];
  }

  it('a refresh of the metrics is stored at once', async () => {
    expect(await follow(({ rerouted }) => rerouted)).toBe(0);
  });

  it('a route waits for others that may follow', async () => {
    const waited = await follow(
      ({ swept, rerouted }) => withRoutesOf(swept, rerouted),
      (clock, writer) => {
        clock.now += 250;
        writer.notify();
      },
    );
    expect(waited).toBe(250);
  });
});
