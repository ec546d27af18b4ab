import { notMeasured, unavailable } from '../facts';
import { DAY, MINUTE } from '../retirement/time';
import {
  fact,
  NOW,
  registry,
  routes,
  rows,
  scenario,
  traffic,
} from '../status/__testUtils__/scenario';
import { finishSteps } from '../Steps';
import { findStalled, whyStalledUnknown } from './findStalled';
import { traceSteps } from './fromGit';
import { mergeDay } from './mergeDay';
import { summarize } from './summarize';

const services = (...names) =>
  fact(names.map(name => ({ namespace: 'default', name })));
const pods = count => ({
  services: services('orders'),
  endpoints: fact([{ service: 'orders', count, ready: count }]),
});
const toOther = (anchor, count) => ({
  anchor,
  backend: { namespace: 'default', name: anchor },
  route: null,
  count,
});
const DOWN = unavailable('It is down.');

const summaryOf = (estate, previous?, now = NOW) =>
  finishSteps(
    summarize(scenario(estate), previous?.tracks, {
      ignoreServices: ['redis-*'],
      now,
    }),
  );

/** Reads each estate in turn, a day after the last. */
const through = (...estates) =>
  estates.reduce(
    (previous, estate, day) => summaryOf(estate, previous, NOW + day * DAY),
    undefined,
  );

describe('unregistered Services', () => {
  it('leave out apps, shims, kubernetes and what is dismissed', () => {
    const all = services(
      'orders',
      'orders-local',
      'orders-to-new',
      'payments',
      'kubernetes',
      'redis-a',
      'wishlist',
      'my-redis-a',
      'cache-local',
    );
    all.value.push(
      { namespace: 'linkerd', name: 'linkerd-dst' },
      { namespace: 'default', name: 'p', selectsProxy: true },
    );

    expect(summaryOf({ old: { services: all } }).unregistered).toEqual({
      names: ['cache-local', 'my-redis-a', 'wishlist'],
    });
  });

  it.each([
    [{ old: { services: notMeasured('Not exported.') } }, 'Not exported.'],
    [{ old: pods(1), registry: DOWN }, 'The registry has not been read.'],
  ])('are unknown, and not none or all', (estate, gap) => {
    expect(summaryOf(estate)).toMatchObject({
      total: { unregistered: null },
      unregistered: { gap },
    });
  });
});

describe('the share of requests', () => {
  it('counts both clusters and unregistered Services, and not a crossing as it arrives', () => {
    const old = {
      services: services('orders', 'orders-local', 'wishlist'),
      ...traffic('old', 800, 200, [
        toOther('orders-local', 800),
        toOther('wishlist', 2000),
      ]),
    };

    expect(summaryOf({ old })).toMatchObject({
      total: { newShare: 10 },
      teams: [
        { team: 'ledger', newShare: null },
        { team: 'shop', newShare: 20 },
      ],
      share: { omittedApps: 1, estimatedApps: 0 },
    });
  });

  it('does not fall when callers leave the anchor, or when the shim is pruned', () => {
    const at = count => ({
      weight: 100,
      old: {
        ...pods(0),
        services: services('orders', 'wishlist'),
        ...traffic('old', 0, 0, [toOther('wishlist', 1000)]),
      },
      new: traffic('new', 0, count),
    });
    let summary;
    for (let step = 0; step < 288; step++) {
      summary = summaryOf(at(3000), summary, NOW + step * 5 * MINUTE);
    }
    const left = at(0);
    const pruned = {
      registry: registry({ state: 'direct' }),
      old: { ...left.old, ...routes() },
      new: { ...left.new, ...routes() },
    };

    for (const estate of [left, pruned]) {
      expect(summaryOf(estate, summary, NOW + 2 * DAY)).toMatchObject({
        total: { newShare: 75 },
        share: { estimatedApps: 1 },
      });
    }
  });

  it('is unknown while one cluster cannot be read, whatever is remembered', () => {
    expect(through({}, { new: { requests: DOWN } })).toMatchObject({
      total: { newShare: null },
      share: { gap: expect.stringContaining("new cluster's requests") },
    });
  });
});

it('counts a caller once, for its own team, and none where callers cannot be read', () => {
  const caller = { namespace: 'default', kind: 'Deployment', name: 'payments' };
  const callers = rows(
    ['orders', 'payments'].map(anchor => ({ anchor, caller })),
  );
  const { total, teams } = summaryOf({
    old: { callers },
    new: { callers: DOWN },
  });

  expect(total.legacyCallers).toEqual({ old: 1, new: null });
  expect(teams.map(it => it.legacyCallers.old)).toEqual([1, 0]);
});

it.each([
  [100, pods(2), 1, { running: ['orders'], unknown: [] }],
  [100, pods(0), 0, { running: [], unknown: [] }],
  [50, pods(2), 0, { running: [], unknown: [] }],
  [
    100,
    { endpoints: DOWN },
    null,
    { running: [], unknown: ['orders', 'payments'] },
  ],
  [50, { endpoints: DOWN }, null, { running: [], unknown: ['payments'] }],
])(
  'finds the old workloads that still run, at %i',
  (weight, old, count, oldWorkloads) => {
    expect(summaryOf({ weight, old })).toMatchObject({
      total: { oldWorkloads: count },
      oldWorkloads,
    });
  },
);

describe('a stalled app', () => {
  const blind = { old: { routes: { gateway: DOWN } } };
  const stalledIn = (summary, earlier?) =>
    findStalled(
      scenario().status.apps,
      { tracks: summary.tracks, earlier },
      Infinity,
    ).map(({ app, since }) => [app.name, (since - NOW) / DAY]);

  it.each([
    ['a raise', [{ weight: 10 }, { weight: 50 }, { weight: 50 }], 1],
    ['no rollback', [{ weight: 50 }, { weight: 10 }], 0],
    ['no outage', [{ weight: 50 }, blind, { weight: 50 }], 0],
    [
      'no raise that only Git has',
      [{ weight: 10 }, { weight: 10, registry: registry(50) }],
      0,
    ],
    [
      'retiring its old workload',
      [
        { weight: 100, old: pods(1) },
        { weight: 100, old: pods(0) },
      ],
      1,
    ],
    [
      'no first sight of that',
      [{ weight: 100 }, { weight: 100, old: pods(0) }],
      0,
    ],
  ])('counts from %s', (_, estates, day) => {
    expect(stalledIn(through(...estates))).toEqual([['orders', day]]);
  });

  it("counts from Git's last raise, unless it has risen since", () => {
    const earlier = [10, 50, undefined, 50, 0, 90].reduce(
      (steps, weight, index) => {
        const desired = {
          state: weight === undefined ? 'unreadable' : 'weight',
          weight,
        };
        return traceSteps(
          steps,
          [{ name: 'orders', desired }],
          NOW - (index + 1) * DAY,
        );
      },
      undefined,
    );

    expect(stalledIn(through({ weight: 10 }), earlier)).toEqual([
      ['orders', -4],
    ]);
    expect(stalledIn(through({ weight: 20 }), earlier)).toEqual([
      ['orders', 0],
    ]);
  });

  it('is not ruled out by a short history or an outage', () => {
    const lastWeek = NOW - 7 * DAY;
    const past = [{ date: '2025-01-01' }];

    expect(whyStalledUnknown(through({}), [], lastWeek)).toMatch(/too short/);
    expect(whyStalledUnknown(through(blind), past, lastWeek)).toMatch(
      /cannot be read/,
    );
    expect(whyStalledUnknown(through({}), past, lastWeek)).toBeUndefined();
  });
});

it('keeps what was known earlier in a day through an outage at its end', () => {
  const morning = mergeDay(undefined, summaryOf({ weight: 0 }));
  const noMetrics = mergeDay(
    morning,
    summaryOf({ weight: 100, old: { requests: DOWN } }),
  );

  expect(noMetrics.total).toMatchObject({ stages: { moved: 1 }, newShare: 0 });
  expect(
    mergeDay(
      morning,
      summaryOf({ weight: 0, old: { routes: { gateway: DOWN } } }),
    ),
  ).toEqual(morning);
});
