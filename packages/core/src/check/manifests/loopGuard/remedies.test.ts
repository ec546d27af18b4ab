import { append, ORDERS } from '../../../repository/__testUtils__/sampleFiles';
import { clusterWith } from '../../__testUtils__/clusterWith';
import { loopGuard } from './loopGuard';

it('blames the registry for an app whose new Service is its own anchor', () => {
  const cluster = clusterWith('new', [], {
    [ORDERS]: append('namespace: default'),
  });
  expect(loopGuard(cluster)).toMatchObject([
    {
      code: 'loop',
      file: ORDERS,
      remedy: expect.stringMatching(/^Give orders a namespace/),
    },
  ]);
});
