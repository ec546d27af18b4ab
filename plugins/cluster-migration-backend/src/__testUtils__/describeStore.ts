import { MIGRATIONS } from '../database/openStore';
import { Store } from '../database/Store';
import { describeAlertStores } from './describeAlertStores';
import { describeDossierStores } from './describeDossierStores';
import { describeGateStores } from './describeGateStores';
import { describeLeases } from './describeLeases';
import { describeLedgerStores } from './describeLedgerStores';
import { describeMigrations } from './describeMigrations';
import { describePlanStore } from './describePlanStore';
import { describeProgressStore } from './describeProgressStore';
import { describeRollbackStore } from './describeRollbackStore';
import { describeSampleStore } from './describeSampleStore';
import { describeSnapshotStore } from './describeSnapshotStore';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const T0 = Date.UTC(2026, 0, 1);

/** What the store must do on any database. `connect` gives a client of an empty one. */
// eslint-disable-next-line jest/no-export -- two suites run it
export function describeStore(connect) {
  let db;
  let store;

  beforeAll(async () => {
    db = await connect();
    store = new Store(db);
  });
  afterAll(() => db.destroy());
  beforeEach(() => db.migrate.latest({ directory: MIGRATIONS }));
  afterEach(() => db.migrate.rollback({ directory: MIGRATIONS }, true));

  describeMigrations(() => db);
  describeSnapshotStore(() => db);
  describeRollbackStore(() => store);
  describePlanStore(() => store);
  describeGateStores(() => store);
  describeDossierStores(() => db);
  describeLedgerStores(() => store);
  describeProgressStore(() => store);
  describeAlertStores(() => store);
  describeLeases(
    () => store,
    () => db,
  );
  describeSampleStore(
    () => store,
    () => db,
  );

  it('finds the way back from events, and hides first sightings', async () => {
    const desired = (from, to) => ({
      app: 'orders',
      at: T0,
      type: 'desired-changed',
      from,
      to,
    });
    await store.events.add('prod', [
      desired(null, 10),
      desired(10, 90),
      desired(90, 50),
    ]);

    expect(await store.events.latestDesiredBelow('prod', 'orders', 50)).toBe(
      10,
    );
    expect(
      await store.events.latestDesiredBelow('prod', 'orders', 10),
    ).toBeUndefined();
    expect(
      (await store.events.read('prod', 'orders', 0)).map(({ to }) => to),
    ).toEqual([90, 50]);
    expect(await store.events.latest('prod')).toEqual([desired(90, 50)]);
  });

  it('remembers callers, and counts only unbroken periods as observed', async () => {
    const caller = { namespace: 'default', kind: 'CronJob', name: 'invoices' };
    const many = Array.from({ length: 600 }, (_, index) => ({
      anchor: `app-${index}`,
      caller,
    }));
    for (const [minute, rows] of [
      [0, many],
      [4, [{ anchor: 'app-0', caller }]],
      [8, []],
      [60, []],
      [61, []],
    ]) {
      const asOf = T0 + minute * MINUTE;
      await store.ledger.sight('prod', 'old', { value: rows, asOf });
      await store.ledger.observe('prod', 'old', {
        value: { seconds: 300 },
        asOf,
      });
    }

    expect(await store.ledger.callsSince('prod', T0)).toHaveLength(600);
    expect(await store.ledger.callsSince('prod', T0 + MINUTE)).toMatchObject([
      { app: 'app-0', cluster: 'old', caller, lastSeen: T0 + 4 * MINUTE },
    ]);
    expect(await store.ledger.observedSecondsSince('prod', T0 - DAY)).toEqual({
      old: 9 * 60,
      new: 0,
    });
    expect(
      await store.ledger.observedSecondsSince('prod', T0 + 6 * MINUTE),
    ).toEqual({ old: 3 * 60, new: 0 });
  });

  it('reads the recent calls to more apps than one batch has', async () => {
    const caller = { namespace: 'default', kind: 'Deployment', name: 'cart' };
    const apps = Array.from({ length: 450 }, (_, nth) => `app-${nth}`);
    for (const [environment, anchors, asOf] of [
      ['prod', apps, T0],
      ['prod', apps.slice(10), T0 + HOUR],
      ['test', apps, T0 + HOUR],
    ]) {
      const rows = anchors.map(anchor => ({ anchor, caller }));
      await store.ledger.sight(environment, 'old', { asOf, value: rows });
    }

    const calls = await store.ledger.callsSince('prod', T0 + MINUTE);
    expect(calls.map(({ app }) => app).sort()).toEqual(apps.slice(10).sort());
  });

  it('keeps one shift for each pull request', async () => {
    const steps = {
      opened: new Date(T0).toISOString(),
      merged: null,
      appliedInOld: null,
      appliedInNew: null,
      observed: null,
    };
    const shift = to => ({
      from: 20,
      to,
      requestedBy: 'user:default/a',
      pullRequest: { url: 'https://example.com/1', number: 1 },
      state: 'open',
      steps,
    });
    await store.shifts.put({
      environment: 'prod',
      app: 'orders',
      shift: shift(50),
    });
    await store.shifts.put({
      environment: 'prod',
      app: 'orders',
      shift: shift(90),
    });
    const progress = {
      state: 'merged',
      steps: { ...steps, merged: steps.opened },
    };
    await store.shifts.saveProgress({ ...shift(50), ...progress });

    expect(await store.shifts.inState('merged')).toEqual([
      {
        environment: 'prod',
        app: 'orders',
        shift: { ...shift(90), ...progress },
      },
    ]);
    expect(await store.shifts.latest('prod', 'cart')).toBeUndefined();
  });
}
