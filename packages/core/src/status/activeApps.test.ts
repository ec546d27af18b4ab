import { known, unavailable } from '../facts';
import {
  BACKENDS,
  minutesAgo,
  NOW,
  route,
  routes,
  scenario,
  traffic,
} from './__testUtils__/scenario';
import { activeApps } from './activeApps';

const SETTLED = { changedAt: minutesAgo(2 * 24 * 60) };

/** Orders at `weight`, among apps that have not begun. */
function among(others, weight, { more = SETTLED, old = {}, ...top } = {}) {
  const idle = Array.from({ length: others }, (_, index) =>
    route(0, {
      ...SETTLED,
      app: `app-${index}`,
      name: `app-${index}-migration`,
    }),
  );
  const all = routes(route(weight, more), ...idle);
  return scenario({ weight, old: { ...all, ...old }, new: all, ...top });
}

it.each([
  ['at 0', 0, {}, []],
  ['at 100', 100, {}, []],
  ['shifting', 20, {}, ['orders']],
  ['at 100 since today', 100, { more: {} }, ['orders']],
  ['that diverges at 0', 0, { old: traffic('old', 900, 100) }, ['orders']],
])('knows whether an app %s is active', (_, weight, options, active) => {
  expect(activeApps(among(50, weight, options), NOW)).toEqual(active);
});

it('leaves no app out of a small estate', () => {
  expect(activeApps(among(40, 0), NOW)).toBeUndefined();
});

describe('between two sweeps', () => {
  const requestsOf = (...args) => traffic(...args).requests.value.rows;
  const swept = (rows, renewals) =>
    known({ seconds: 300, rows, renewals }, minutesAgo(4));
  const renewing = (anchors, rows) => [{ asOf: NOW, anchors, rows }];

  it.each([
    [['orders'], 2000, 'in-sync'],
    [undefined, 2000, 'in-sync'],
    // The sweep's window may include the change, however long ago that is now.
    [['payments'], 1000, 'rolling-out'],
  ])(
    'goes by the latest reading, if that covers %j',
    (anchors, requests, verdict) => {
      const app = scenario({
        old: {
          ...routes(route(20, { changedAt: minutesAgo(7) })),
          requests: swept(
            requestsOf('old', 800, 200),
            renewing(anchors, requestsOf('old', 1600, 400)),
          ),
        },
      }).app('orders');

      expect(app).toMatchObject({ old: { requests }, verdict });
    },
  );

  it("dates Prometheus's last answer by the latest refresh, also once it fails", () => {
    const renewed = swept([], [{ asOf: minutesAgo(1), anchors: [], rows: [] }]);
    const [responses, latency, callers] = Array(3).fill(swept([]));
    const asOf = old =>
      scenario({
        old: { requests: renewed, responses, latency, callers, ...old },
      }).status.sources.find(({ name }) => name === 'old/prometheus').asOf;
    const down = fact => unavailable('Down.', fact);

    expect(
      [
        asOf({}),
        asOf({ requests: down(renewed), callers: down(callers) }),
        asOf({ callers: down(callers) }),
      ].map(Date.parse),
    ).toEqual([1, 1, 4].map(minutesAgo));
  });

  it('says how old the figures of an app are that was left out', () => {
    const explanationWith = active =>
      scenario({
        old: { callerRequests: swept([], renewing(active, [])) },
      }).app('orders').explanation;

    expect(explanationWith([])).toMatch(/up to 4 min old/);
    expect(explanationWith(['orders'])).not.toMatch(/ old/);
  });

  it('holds plaintext against the crossings of the same sweep', () => {
    const { name } = BACKENDS.old.old;
    const evaluation = scenario({
      old: {
        endpoints: known(
          [{ service: name, count: 1, ready: 1, pods: ['a'], ports: [] }],
          NOW,
        ),
        plaintext: swept([{ pod: 'a', port: 80, count: 8000 }]),
      },
      new: {
        requests: swept(
          requestsOf('new', 8000, 2000),
          renewing([name], requestsOf('new', 800, 200)),
        ),
      },
    });

    expect(evaluation.factsOf(name).plaintext.value).toMatchObject({
      requests: 8000,
      crossing: { value: { requests: 8000 } },
    });
    expect(evaluation.app(name).findings.map(it => it.code)).not.toContain(
      'unmeshed-callers',
    );
  });
});
