import { unavailable } from '../../facts';
import {
  diagnose,
  noPods,
  replace,
  spoil,
} from '../../findings/__testUtils__/faults';
import {
  ago,
  anchor,
  deployment,
  inventoryOf,
  readyCase,
} from '../__testUtils__/readyCase';
import { judgeRetirement } from './judgeRetirement';
import { retiringApp } from './retiringApp';

const failing = share => spoil('new', 'new', share, { outcome: 'failure' });

/** Scaling a running old workload, and deleting one that has long been at zero, with a ledger that holds nothing against either. */
function statesWith(change) {
  const [running, stopped] = [readyCase(), readyCase()];
  const { evaluation } = diagnose(100, change);
  const { newSideFaults } = retiringApp(evaluation, 'orders', running);
  Object.assign(running.app, { newSideFaults });
  Object.assign(stopped.app, { newSideFaults, oldPods: 0 });
  const { old } = stopped.clusters;
  old.ledger.workloads['default/Deployment/orders'].scrapedAt = ago(30);
  old.inventory = inventoryOf([anchor(), deployment('orders', 0)]);
  return [
    judgeRetirement(running).steps[0].state,
    judgeRetirement(stopped).steps[1].state,
  ];
}

it.each([
  ['a new side that answers', undefined, 'passed'],
  ['a few failures', failing(0.01), 'passed'],
  ['many failures, and no baseline', failing(0.85), 'failed'],
  ['a new side without pods', noPods('new', 'orders'), 'failed'],
  ['a proxy without pods', noPods('old', 'orders-to-new'), 'failed'],
  [
    'responses that cannot be read',
    replace('new', { responses: unavailable('Down.') }),
    'unknown',
  ],
])(
  'lets the old workload go only if the new one serves: %s',
  (_, change, state) => {
    expect(statesWith(change)).toEqual([state, state]);
  },
);
