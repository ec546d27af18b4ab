import { clusterWith, codes, manifest } from '../__testUtils__/clusterWith';
import { checkManifests } from './checkManifests';

it.each([
  ['orders.default.svc.cluster.local', ['competing-route']],
  ['web/orders.default.svc.cluster.local', ['competing-route']],
  ['shop/orders.shop.svc.cluster.local', []],
  ['other.default.svc.cluster.local', []],
])('judges the ServiceProfile %s', (name, expected) => {
  const profile = {
    ...manifest('ServiceProfile', name, {
      routes: [{ name: 'all', condition: { pathRegex: '.*' } }],
    }),
    apiVersion: 'linkerd.io/v1alpha2',
  };
  expect(codes(checkManifests(clusterWith('new', [profile])))).toEqual(
    expected,
  );
});
