import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KubernetesCluster } from '@cluster-migration/simulator';
import { parseAllDocuments } from 'yaml';

/** What Linkerd, or the gateway's controller, writes once it takes a route. */
function accepted({ spec }) {
  const condition = (type: string) => ({
    type,
    status: 'True',
    reason: type,
    message: '',
    lastTransitionTime: '2024-05-01T08:00:00Z',
  });
  return {
    parents: spec.parentRefs.map(parent => ({
      ...(parent.kind === 'Service'
        ? {
            controllerName: 'linkerd.io/policy-controller',
            parentRef: { ...parent, group: 'core', namespace: 'default' },
          }
        : {
            controllerName: 'traefik.io/gateway-controller',
            parentRef: parent,
          }),
      conditions: [condition('Accepted'), condition('ResolvedRefs')],
    })),
  };
}

/** One ready pod for each backend in `default`. */
function endpointSlices({ spec }) {
  return spec.rules
    .flatMap(rule => rule.backendRefs)
    .filter(backend => !backend.namespace)
    .map(({ name }) => ({
      apiVersion: 'discovery.k8s.io/v1',
      kind: 'EndpointSlice',
      metadata: {
        name: `${name}-a1b2c`,
        labels: { 'kubernetes.io/service-name': name },
      },
      addressType: 'IPv4',
      endpoints: [{ addresses: ['192.0.2.1'], conditions: { ready: true } }],
      ports: [{ port: 8080 }],
    }));
}

/** Applies the file named after the cluster, and writes what its controllers would. */
export async function applyManifests(
  { name, admin }: KubernetesCluster,
  commit: string,
) {
  const text = readFileSync(join(__dirname, `${name}.yaml`), 'utf8');
  for (const document of parseAllDocuments(
    text.replaceAll('$COMMIT', commit),
  )) {
    const { status, ...object } = document.toJS();
    await admin.apply(object, { fieldManager: 'kubectl' });
    if (status) {
      await admin.writeStatus(object, status);
    }
    if (object.kind === 'HTTPRoute') {
      await admin.writeStatus(object, accepted(object));
      await Promise.all(
        endpointSlices(object).map(slice => admin.apply(slice)),
      );
    }
  }
}
