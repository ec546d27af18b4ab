import { NOW, rows } from '../status/__testUtils__/scenario';
import { Estate } from './__testUtils__/Estate';
import {
  diagnose,
  all,
  spoil,
  send,
  replace,
  noPods,
} from './__testUtils__/faults';

describe('baselines', () => {
  const later = minutes => NOW + minutes * 60_000;
  const baselines = JSON.parse(
    JSON.stringify(new Estate(20).evaluate().nextBaselines()),
  );

  it('stand in for the old side at 100', () => {
    const healthy = diagnose(100, undefined, { baselines });
    expect(healthy.evaluation.factsOf('orders').newSide.state).toBe('healthy');
    expect(
      diagnose(100, spoil('new', 'new', 0.05, { outcome: 'failure' }), {
        baselines,
      }).findings,
    ).toMatchObject([
      {
        code: 'new-side-unhealthy',
        summary: expect.stringContaining('baseline'),
      },
    ]);
  });

  it.each([
    [0.01, false],
    [0.85, true],
  ])(
    'are missed aloud if the new side fails %d of its requests: %s',
    (share, isSaid) => {
      const change = spoil('new', 'new', share, { outcome: 'failure' });
      const { evaluation, explanation, findings } = diagnose(100, change);

      expect(findings).toEqual([]);
      expect(explanation.includes('However: The new side fails')).toBe(isSaid);
      expect(evaluation.uncheckedOf('orders').some(it => it.suspect)).toBe(
        isSaid,
      );
    },
  );

  it.each([
    ['stay for an hour', 20, 59, undefined, true],
    ['then take in the window', 20, 60, undefined, false],
    ['stay at 100', 100, 600, undefined, true],
    ['stay while the old side is down', 20, 600, noPods('old', 'orders'), true],
  ])('%s', (_, weight, minutes, change, isSame) => {
    const { evaluation } = diagnose(weight, change, {
      baselines,
      now: later(minutes),
    });
    expect(evaluation.nextBaselines().orders === baselines.orders).toBe(isSame);
  });
});

it('gives intervals, retries, the split by caller and the Flux objects', () => {
  const { old, evaluation } = diagnose(
    20,
    all(
      send('old', { from: 'mail', side: 'old', count: 200 }),
      replace('old', { retries: rows([{ anchor: 'orders', count: 7.4 }]) }),
    ),
  );
  expect(old).toMatchObject({
    retries: 7,
    interval: { low: expect.closeTo(17.25, 1), high: expect.closeTo(20.32, 1) },
    delivery: {
      objects: {
        kustomization: { name: 'shop', intervalSeconds: 600 },
        source: {
          condition: 'Ready=True, Ready',
          intervalSeconds: 90,
          commit: 'a'.repeat(40),
        },
      },
    },
  });
  expect(
    evaluation
      .callerSplitsOf('orders')
      .map(it => [it.cluster, it.name, it.observed, it.diverges]),
  ).toEqual([
    ['old', 'web', 20, false],
    ['new', 'web', 20, false],
    ['old', 'mail', 0, true],
  ]);
});

it('evaluates a snapshot that lacks the facts of a later release', () => {
  const added = [
    'services',
    'routeBlockers',
    'forwarders',
    'callerRequests',
    'retries',
    'plaintext',
    'arrivals',
  ];
  const { found, verdict, unchecked } = diagnose(
    20,
    replace('old', Object.fromEntries(added.map(key => [key, undefined]))),
  );
  expect([found, verdict]).toEqual([[], 'in-sync']);
  expect(unchecked).toContain('backend-unavailable old');
});
