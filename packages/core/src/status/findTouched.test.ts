import * as fc from 'fast-check';
import { CLUSTERS } from '../names';
import { APPLIED, APPS, Street } from './__testUtils__/Street';

const ALL = [...APPS, 'payments'].sort();

/** All that an evaluation tells, but for when each object was last confirmed. */
function told(evaluation) {
  const apps = ALL.map(app => [
    evaluation.factsOf(app),
    evaluation.factsOf(app).isDesiredAt(APPLIED),
    evaluation.uncheckedOf(app),
    evaluation.callersOf(app),
    evaluation.callerSplitsOf(app),
    evaluation.dependenciesOf(app),
    evaluation.isOldWorkloadRetired(app),
  ]);
  return JSON.parse(
    JSON.stringify(
      [evaluation.status, evaluation.nextBaselines(), apps],
      (key, value) => {
        if (key === 'mesh') return value.name;
        return value?.state === 'known' ? { ...value, asOf: 0 } : value;
      },
    ),
  );
}

const baselineFor = app => street =>
  street.set({
    baselines: {
      ...street.input.baselines,
      [app]: street.evaluate().nextBaselines()[app],
    },
  });

describe('an evaluation that starts from an earlier one', () => {
  it.each([
    ['nothing', () => {}, []],
    ['a watch that is renewed', it => it.confirm('old', 'routes'), []],
    [
      'a copy of the facts',
      it => it.set(JSON.parse(JSON.stringify(it.input))),
      [],
    ],
    ['a weight', it => it.shift('old', 'birch', 50), ['birch']],
    [
      'a Kustomization',
      it => it.deliver('new', 'birch', 'suspended'),
      ['birch'],
    ],
    ['the pods of a workload', it => it.scale('new', 'birch', 0), ['birch']],
    [
      'the pods of a proxy',
      it => it.scale('new', 'birch-to-old', 0),
      ['birch'],
    ],
    [
      'the pods behind two ways in',
      it => it.scale('old', 'birch-local', 0),
      ['birch', 'cedar'],
    ],
    [
      'a slice that is gone',
      it => it.remove('old', 'endpoints', 'birch'),
      ['birch'],
    ],
    [
      "one app's split",
      it => it.renew('old', 'requests', ['birch'], 9),
      ['birch'],
    ],
    ['a baseline', baselineFor('birch'), ['birch']],
    ['the end of a grace', it => it.wait(60), ['apple']],
    ['every split', it => it.renew('old', 'requests', undefined, 9), ALL],
    ['a sweep that finds the same', it => it.confirm('old', 'requests'), ALL],
    [
      'a route that is gone',
      it => it.remove('old', 'routes', 'birch-migration'),
      ALL,
    ],
    [
      'a Service that is gone',
      it => it.remove('old', 'services', 'birch'),
      ALL,
    ],
    ['a new call', it => it.call('apple', 'birch'), ALL],
    ['a source that fails', it => it.toggle('new', 'endpoints'), ALL],
    [
      'the rules',
      it => it.set({ rules: { ...it.input.rules, minRequests: 9999 } }),
      ALL,
    ],
  ])(
    'after %s, evaluates again only what that touches',
    (_, change, touched) => {
      const street = new Street();
      const earlier = street.evaluate();
      street.wait(1);
      change(street);
      const later = street.evaluate(earlier);

      expect(ALL.filter(app => later.app(app) !== earlier.app(app))).toEqual(
        touched,
      );
      expect(told(later)).toEqual(told(street.evaluate()));
    },
  );

  it('after a sweep, follows again only the ways in that have changed', () => {
    const street = new Street();
    const earlier = street.evaluate();
    street.wait(1);
    street.confirm('old', 'requests');
    street.scale('new', 'birch', 0);
    const later = street.evaluate(earlier);
    const wayIn = (evaluation, app) =>
      evaluation.factsOf(app).clusters.new.wayIn;

    expect(
      ALL.filter(app => wayIn(later, app) !== wayIn(earlier, app)),
    ).toEqual(['birch']);
    expect(told(later)).toEqual(told(street.evaluate()));
  });

  it('explains a lag anew once its commit is read', () => {
    const street = new Street();
    street.shift('old', 'birch', 50);
    const earlier = street.evaluate();
    street.readCommit(20);
    const later = street.evaluate(earlier);

    expect(later.app('birch')).not.toEqual(earlier.app('birch'));
    expect(later.app('cedar')).toBe(earlier.app('cedar'));
    expect(told(later)).toEqual(told(street.evaluate()));
  });

  it('tells all apps when some of them tip whether the ingress is meshed', () => {
    const street = new Street();
    const earlier = street.evaluate();
    street.scale('old', 'apple', 0);
    street.scale('old', 'birch', 0);
    street.shift('new', 'cedar', 21);
    const later = street.evaluate(earlier);

    expect(earlier.factsOf('payments').isIngressMeshed).toBe(true);
    expect(later.factsOf('payments').isIngressMeshed).toBeUndefined();
  });

  it('tells what a fresh one does, after any changes', () => {
    const [cluster, app] = [CLUSTERS, APPS].map(it => fc.constantFrom(...it));
    const any = fc.constantFrom;
    const service = fc
      .tuple(app, any('', '-local', '-to-new', '-to-old'))
      .map(it => it.join(''));
    const query = any('requests', 'responses', 'latency', 'callerRequests');
    const swept = any('plaintext', 'arrivals', 'callers');
    const kind = any(
      'routes',
      'kustomizations',
      'fluxSources',
      'endpoints',
      'services',
      'forwarders',
    );
    const step = (name, ...args) => fc.tuple(fc.constant(name), ...args);
    const change = fc.oneof(
      step('wait', any(1, 61, 400)),
      step('shift', cluster, app, any(0, 20, 50, 100)),
      step('deliver', cluster, app, any('ready', 'suspended', 'failing')),
      step('scale', cluster, service, any(0, 1)),
      step(
        'renew',
        cluster,
        query,
        fc.option(fc.subarray(APPS), { nil: undefined }),
        any(0, 1, 9),
      ),
      step('confirm', cluster, fc.oneof(kind, query, swept)),
      step('toggle', cluster, fc.oneof(kind, query, swept)),
      step(
        'remove',
        cluster,
        any('endpoints', 'services', 'kustomizations'),
        service,
      ),
      step(
        'remove',
        cluster,
        any('routes'),
        app.map(it => `${it}-migration`),
      ),
      step('readCommit', any(20, 50)),
      step('call', app, app),
    );
    const atOnce = fc.array(change, { minLength: 1, maxLength: 3 });

    fc.assert(
      fc.property(
        fc.array(atOnce, { minLength: 12, maxLength: 12 }),
        rounds => {
          const street = new Street();
          let evaluation = street.evaluate();
          for (const changes of rounds) {
            changes.forEach(([name, ...args]) => street[name](...args));
            evaluation = street.evaluate(evaluation);
            expect(told(evaluation)).toEqual(told(street.evaluate()));
            street.set({ baselines: evaluation.nextBaselines() });
          }
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});
