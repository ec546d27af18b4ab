import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const OPAQUE = 'config.linkerd.io/opaque-ports';
const TOO_LONG = 'a'.repeat(57);

export const object = (
  apiVersion: string,
  kind: string,
  ref: string,
  rest = {},
) => {
  const [name, namespace = 'default'] = ref.split('/').reverse();
  return { apiVersion, kind, metadata: { name, namespace }, ...rest };
};
const service = (name: string, spec = {}, metadata = {}) => ({
  ...object('v1', 'Service', name),
  metadata: { name, labels: { team: 'shop' }, ...metadata },
  spec: { selector: { app: name }, ports: [{ port: 80 }], ...spec },
});
const withPort = (name: string, port: object) =>
  service(name, { ports: [{ port: 80, ...port }] });
const route = (apiVersion: string, ref: string, parent: object) =>
  object(apiVersion, 'HTTPRoute', ref, {
    spec: {
      parentRefs: [{ group: 'core', kind: 'Service', port: 80, ...parent }],
    },
  });
const GATEWAY_API = 'gateway.networking.k8s.io/v1';
const pods = { matchLabels: { app: 'a' } };

export const TAKEN = [
  service('orders', {
    type: 'NodePort',
    selector: { app: 'orders', version: '1.10' },
    ports: [
      { name: 'http', port: 80, targetPort: 'web' },
      { name: 'admin', port: 6379, targetPort: 9000, appProtocol: 'http' },
    ],
  }),
  service('tax', {}, { labels: { team: 'ledger', squad: 'money' } }),
  service('twin-local'),
  // These are for another namespace's Service, and for a Gateway.
  route(GATEWAY_API, 'web/own', { name: 'tax' }),
  route(GATEWAY_API, 'edge', {
    group: 'gateway.networking.k8s.io',
    kind: 'Gateway',
    name: 'tax',
  }),
  service('elsewhere', {}, { namespace: 'web' }),
];

/** The Service's name, the code and words of its refusal, and the objects that bring it about. */
export const REFUSED: [string, string, string, ...object[]][] = [
  ['db', 'headless', 'headless', service('db', { clusterIP: 'None' })],
  [
    'alias',
    'external-name',
    'example.com',
    service('alias', { type: 'ExternalName', externalName: 'example.com' }),
  ],
  [
    'manual',
    'no-selector',
    'no selector',
    service('manual', { selector: undefined }),
  ],
  ['udp', 'not-http', 'UDP', withPort('udp', { protocol: 'UDP' })],
  [
    'h2',
    'not-http',
    'h2c',
    withPort('h2', { appProtocol: 'kubernetes.io/h2c' }),
  ],
  ['rpc', 'not-http', 'grpc-api', withPort('rpc', { name: 'grpc-api' })],
  ['sql', 'not-http', '5432', withPort('sql', { targetPort: 5432 })],
  [
    'raw',
    'not-http',
    OPAQUE,
    service('raw', {}, { annotations: { [OPAQUE]: '25, 70-90' } }),
  ],
  [
    'mixed',
    'not-http',
    'Port 443',
    service('mixed', {
      ports: [
        { name: 'a', port: 80 },
        { name: 'b', port: 443 },
      ],
    }),
  ],
  [
    'orphan',
    'no-team',
    'no label "team"',
    service('orphan', {}, { labels: {} }),
  ],
  [
    'odd',
    'no-team',
    'Team_A',
    service('odd', {}, { labels: { team: 'Team_A' } }),
  ],
  [
    'routed',
    'existing-route',
    'default/canary',
    service('routed'),
    route(GATEWAY_API, 'canary', { name: 'routed' }),
  ],
  [
    'called',
    'existing-route',
    'web/mine',
    service('called'),
    route('policy.linkerd.io/v1beta3', 'web/mine', {
      name: 'called',
      namespace: 'default',
    }),
  ],
  [
    'profiled',
    'service-profile',
    'ServiceProfile web/',
    service('profiled'),
    object(
      'linkerd.io/v1alpha2',
      'ServiceProfile',
      'web/profiled.default.svc.cluster.local',
      { spec: { routes: [] } },
    ),
  ],
  ['twin', 'name-taken', 'Service default/twin-local', service('twin')],
  [
    'job',
    'name-taken',
    'Deployment default/job-to-new',
    service('job'),
    object('apps/v1', 'Deployment', 'job-to-new', {
      spec: {
        selector: pods,
        template: {
          metadata: { labels: pods.matchLabels },
          spec: { containers: [{ name: 'a', image: 'a' }] },
        },
      },
    }),
  ],
  [
    'cfg',
    'name-taken',
    'ConfigMap default/cfg-to-new',
    service('cfg'),
    object('v1', 'ConfigMap', 'cfg-to-new'),
  ],
  [
    'pdb',
    'name-taken',
    'PodDisruptionBudget',
    service('pdb'),
    object('policy/v1', 'PodDisruptionBudget', 'pdb-to-new', {
      spec: { selector: pods },
    }),
  ],
  [
    'way',
    'name-taken',
    'IngressRoute default/way-ingress',
    service('way'),
    object('traefik.io/v1alpha1', 'IngressRoute', 'way-ingress', {
      spec: { routes: [{ kind: 'Rule', match: 'Host(`a`)' }] },
    }),
  ],
  [
    'split',
    'name-taken',
    'HTTPRoute default/split-migration',
    service('split'),
    route(GATEWAY_API, 'split-migration', { name: 'other' }),
  ],
  [TOO_LONG, 'refused-by-check', 'outgrow', service(TOO_LONG)],
];

export function serviceProfileCrd() {
  const { UPSTREAM_DIR } = process.env;
  if (UPSTREAM_DIR) {
    return parse(
      readFileSync(
        join(UPSTREAM_DIR, 'crds/linkerd-serviceprofiles.yaml'),
        'utf8',
      ),
    );
  }
  const openAPIV3Schema = {
    type: 'object',
    'x-kubernetes-preserve-unknown-fields': true,
  };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'serviceprofiles.linkerd.io' },
    spec: {
      group: 'linkerd.io',
      scope: 'Namespaced',
      names: { kind: 'ServiceProfile', plural: 'serviceprofiles' },
      versions: [
        {
          name: 'v1alpha2',
          served: true,
          storage: true,
          schema: { openAPIV3Schema },
        },
      ],
    },
  };
}
