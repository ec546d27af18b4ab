import { known } from '@cluster-migration/core';
import { within } from '../database/LongWrite';
import { LedgerKeeper } from './LedgerKeeper';

/** A keeper's run over a store in memory, and what it has stored. */
function keep(readers, views?) {
  const stored = {};
  const evidence = {
    read: async ({ part }) => stored[part],
    write: async ({ part }, value) => (stored[part] = value),
  };
  const store = { ledger: { evidence, confirm() {}, dropRefuted() {} } };
  const settings = {
    window: 300,
    retirement: { resolution: 120, backfill: 240 },
    refresh: { metrics: 30 },
  };
  const keeper = new LedgerKeeper(
    { settings, store, views, readers: { cluster: () => readers } },
    { environment: 'prod', cluster: 'old' },
  );
  const run = () =>
    keeper.run({
      lease: {
        transaction: work => work(store),
        longWrite: work => work(within(store)),
      },
      signal: new AbortController().signal,
    });
  return { run, stored };
}

afterEach(() => jest.restoreAllMocks());

it('keeps the inventory of a cluster whose data plane has no ledger', async () => {
  const orders = { metadata: { namespace: 'default', name: 'orders' } };
  const kubernetes = {
    list: async ({ kind }) =>
      known(kind === 'Deployment' ? [orders] : [], Date.now()),
  };
  const { run, stored } = keep({ kubernetes });
  await run();

  expect(Object.keys(stored)).toEqual(['inventory', 'cronJobs']);
  expect(stored.inventory.workloads.value).toMatchObject([{ name: 'orders' }]);
});

it('reads two steps at a time where many apps are idle, however long a read takes', async () => {
  const routing = { state: 'missing' };
  const view = {
    status: {
      apps: Array(50).fill({ name: 'orders', stage: 'direct', findings: [] }),
    },
    factsOf: () => ({ clusters: { old: { routing }, new: { routing } } }),
    uncheckedOf: () => [],
  };
  const lengths = [];
  let now = Date.UTC(2026, 0, 1);
  const ledger = {
    async observed({ start, end, stepMs }) {
      const length = (end - start) / stepMs;
      lengths.push(length);
      now += 25_000;
      return Array.from({ length }, (_, nth) => start + (nth + 1) * stepMs);
    },
    series: async () => [],
  };
  const kubernetes = { list: async () => known([], Date.now()) };
  const { run } = keep({ kubernetes, ledger }, { get: async () => view });

  jest.spyOn(Date, 'now').mockImplementation(() => now);
  while (lengths.length < 12) {
    await run();
    now += 120_000;
  }

  expect(lengths.slice(1)).toEqual(Array(11).fill(2));
});
