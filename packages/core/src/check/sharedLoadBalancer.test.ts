import {
  MIGRATION,
  places,
  sampleFiles,
} from '../repository/__testUtils__/sampleFiles';
import { checkRepository } from './checkRepository';

it.each([
  [
    "another environment's",
    /new\.test\./g,
    'new.',
    ['shared-load-balancer migration.yaml:26'],
  ],
  [
    "the other side's",
    /new\.example/g,
    'old.example',
    ['shared-load-balancer migration.yaml:26'],
  ],
  ['a shared one with its own domain', /lb\.new\.test\./, 'lb.new.', []],
])('judges a cluster whose load balancer is %s', (_, from, to, expected) => {
  const files = sampleFiles({ [MIGRATION]: text => text.replace(from, to) });
  expect(places(checkRepository(files).problems)).toEqual(expected);
});
