import { known, unavailable } from '../../facts';
import { condition, Estate } from '../../findings/__testUtils__/Estate';
import { NOW } from '../../status/__testUtils__/scenario';
import { finishSteps } from '../../Steps';
import { quieten } from '../__testUtils__/raises';
import { advanceSoaks } from './advanceSoaks';
import { NO_SOAKS } from './Soak';

const MINUTE = 60_000;

function at(weight, spoil = () => {}) {
  const estate = new Estate(weight);
  spoil(estate);
  return estate.evaluate();
}

const [at10, at50] = [at(10), at(50)];
const quiet = at(10, quieten);
const sick = at(10, e => e.spoil('old', 'new', 0.3, { outcome: 'failure' }));
const podless = at(10, e => e.remove('new', 'EndpointSlice', 'orders'));
const blind = at(10, e => (e.facts.old.responses = unavailable('Down.')));
const blindAt50 = at(50, e => (e.facts.old.requests = unavailable('Down.')));
const routeless = at(
  10,
  e => (e.facts.old.routes = { a: unavailable('Down.') }),
);
const diverging = at(10, e => (e.flows.old[1].count = 2000));
const halfWay = at(50, e => (e.objects.new = new Estate(10).objects.new));
const noBaseline = at(100);
const straddling = at(10, e => {
  const { metadata } = e.get('old', 'HTTPRoute', 'orders-migration');
  metadata.managedFields = [{ time: new Date(NOW - MINUTE).toISOString() }];
});
const fluxFailing = at(10, e => {
  const conditions = [condition('Ready', 'False', 'BuildFailed')];
  e.get('new', 'Kustomization', 'shop').status = { conditions };
});
const unlisted = { ...at10, status: { ...at10.status, apps: [] } };
const idleFor = minutes =>
  at(10, ({ facts: { old } }) => {
    const renewals = [{ asOf: NOW, anchors: [], rows: [] }];
    old.callerRequests = known(
      { seconds: 300, rows: [], renewals },
      NOW - minutes * MINUTE,
    );
  });
const replayed = { ...at10, status: { ...at10.status, windowSeconds: 21_600 } };

// Each step is an evaluation, with the minutes since the one before. The window is 5 minutes.
// prettier-ignore
it.each([
  ['counts from the first sight', [[at10, 9], [at10, 1], [at10, 5]], [[10, 6, 0]]],
  ['counts a higher weight for the lower too', [[at10, 1], [at10, 1], [at50, 1], [at50, 2]], [[10, 3, 0], [50, 2, 0]]],
  ['keeps quiet time apart', [[at10, 1], [quiet, 2], [at10, 1]], [[10, 1, 2]]],
  ['takes a missing baseline for quiet time', [[noBaseline, 1], [noBaseline, 2]], [[100, 0, 2]]],
  ['adds nothing for an outage, and keeps what it had', [[at10, 1], [at10, 1], [at10, 60], [at10, 1]], [[10, 2, 0]]],
  ['adds nothing when the clock steps back', [[at10, 1], [at10, 2], [at10, -1]], [[10, 2, 0]]],
  ['goes by the window of a replay', [[replayed, 360], [replayed, 360]], [[10, 360, 0]]],
  ['gives an idle app one window for each reading', [[at10, 1], [idleFor(4), 4], [idleFor(7), 3], [at10, 1]], [[10, 5, 0]]],
  ['pauses while a source is down', [[at10, 1], [at10, 1], [blind, 4], [routeless, 4], [unlisted, 4], [at10, 1]], [[10, 2, 0]]],
  ['pauses while traffic does not show the weight', [[at10, 1], [straddling, 4], [diverging, 4], [at10, 1], [halfWay, 4]], [[10, 1, 0]]],
  ['goes on while Flux fails', [[at10, 1], [fluxFailing, 3]], [[10, 3, 0]]],
  ['restarts after errors', [[at10, 1], [at10, 5], [sick, 1], [at10, 1], [at10, 1]], [[10, 1, 0]], 'unhealthy'],
  ['restarts after the new side was down', [[at10, 1], [at10, 5], [podless, 1]], [], 'unhealthy'],
  ['restarts after a rollback', [[at10, 1], [at10, 5], [at50, 1], [at50, 5], [at10, 1], [at10, 1], [at10, 1]], [[10, 1, 0]], 'lowered'],
  ['restarts after a raise that reached only one cluster', [[at10, 1], [at10, 5], [halfWay, 1], [at10, 1], [at10, 1], [at10, 1]], [[10, 1, 0]], 'lowered'],
  ['restarts after a raise that was never measured', [[at10, 1], [at10, 5], [blindAt50, 1], [routeless, 1], [at10, 1]], [], 'lowered'],
  ['restarts once one cluster is lowered', [[at50, 1], [at50, 5], [halfWay, 1]], [], 'lowered'],
].map(([name, steps, levels, why]) => ({ name, steps, levels, why })))('$name', ({ steps, levels, why }) => {
  let [soaks, now] = [NO_SOAKS, NOW];
  for (const [evaluation, minutes] of steps) {
    now += minutes * MINUTE;
    soaks = finishSteps(advanceSoaks(soaks, evaluation, { now, longestGapMs: 80_000 }));
  }

  const soak = soaks.byApp.get('orders');
  expect(soak.levels.map(it => [it.weight, it.healthyMs / MINUTE, it.quietMs / MINUTE])).toEqual(levels);
  expect(soak.restart?.why).toBe(why);
});
