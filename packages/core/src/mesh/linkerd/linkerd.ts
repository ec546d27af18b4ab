import type { Mesh } from '../Mesh';
import { presence, queries } from './queries';
import { readRoute } from './readRoute';

export const linkerd: Mesh = {
  routeKinds: [
    { group: 'gateway.networking.k8s.io', versions: ['v1', 'v1beta1'] },
    { group: 'policy.linkerd.io', versions: ['v1beta3', 'v1beta2', 'v1beta1'] },
  ].map(api => ({ ...api, kind: 'HTTPRoute', plural: 'httproutes' })),
  readRoute,
  queries,
  presence,
};
