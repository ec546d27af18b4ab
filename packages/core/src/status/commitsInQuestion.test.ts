import { known } from '../facts';
import { finishSteps } from '../Steps';
import {
  fact,
  flux,
  NOW,
  registry,
  route,
  routes,
  traffic,
} from './__testUtils__/scenario';
import { commitsInQuestion } from './commitsInQuestion';

const RULES = { grace: 600, environment: { old: {}, new: {} } };

/** Git wants orders at 50%, and both clusters still apply 20%. */
function find({ wanted = 50, both = {} } = {}, earlier = undefined) {
  const cluster = { ...routes(route(20)), ...flux(), ...both };
  const facts = {
    environment: 'prod',
    registry: registry(wanted),
    clusters: { old: cluster, new: cluster },
  };
  return finishSteps(commitsInQuestion(facts, RULES, NOW, earlier));
}

it.each([
  ['Git', { wanted: 20 }, []],
  ['the route', { both: routes(route(50)) }, []],
  ['the source', { both: flux({ source: { commit: 'def' } }) }, ['def']],
  [
    'the Kustomization',
    { both: flux({ kustomization: { commit: 'def' } }) },
    ['def', 'abc'],
  ],
])('follows a change of %s', (_, change, commits) => {
  const earlier = find();

  expect(earlier.commits).toEqual(['abc']);
  expect(find(change, earlier).commits).toEqual(commits);
});

it('is not worked out again for new traffic, pods or confirmations', () => {
  const earlier = find();
  const both = {
    ...traffic('old', 800, 200),
    endpoints: fact([{ name: 'orders-1' }]),
    routes: { gateway: known([route(20)], NOW + 1000) },
  };

  expect(find({ both }, earlier).commits).toBe(earlier.commits);
});
