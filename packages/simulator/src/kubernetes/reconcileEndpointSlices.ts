import { groupBy, isMatch, range, sumBy } from 'lodash';
import { CONTAINER_PORT } from '../estate/Estate';
import { sha256 } from '../sha256';
import type { Cluster } from './Cluster';
import {
  DEPLOYMENT,
  ENDPOINT_SLICE,
  SERVICE,
  STATEFUL_SET,
  type Service,
} from './kinds';
import { keyOf } from './KubeObject';

/** The label that ties an EndpointSlice to its Service. */
export const SERVICE_NAME_LABEL = 'kubernetes.io/service-name';

const MANAGED_BY = {
  'endpointslice.kubernetes.io/managed-by': 'endpointslice-controller.k8s.io',
};

/** Gives every Service with a selector one slice, with a ready endpoint for each replica that it selects. */
export async function reconcileEndpointSlices(cluster: Cluster): Promise<void> {
  const { objects } = cluster;
  const workloads = groupBy(
    [...objects.list(DEPLOYMENT), ...objects.list(STATEFUL_SET)],
    workload => workload.metadata.namespace,
  );

  const wanted = new Set<string>();
  for (const service of objects.list(SERVICE)) {
    const selector = service.spec?.selector;
    if (!selector) {
      continue;
    }
    const selected = workloads[service.metadata.namespace ?? '']?.filter(
      ({ spec }) => isMatch(spec?.template.metadata?.labels ?? {}, selector),
    );
    const slice = sliceOf(
      service,
      sumBy(selected, ({ spec }) => spec?.replicas ?? 1),
    );
    wanted.add(keyOf(slice));
    const live = objects.get(ENDPOINT_SLICE, slice.metadata);
    if (!live || live.endpoints?.length !== slice.endpoints?.length) {
      await cluster.apply(slice);
    }
  }

  for (const slice of objects.list(ENDPOINT_SLICE)) {
    if (
      isMatch(slice.metadata.labels ?? {}, MANAGED_BY) &&
      !wanted.has(keyOf(slice))
    ) {
      await cluster.remove(slice);
    }
  }
}

function sliceOf(
  { metadata: { namespace, name }, spec }: Service,
  replicas: number,
) {
  const hash = sha256(`${namespace}/${name}`);
  const subnet = Buffer.from(hash, 'hex').subarray(0, 2).join('.');
  const endpoints = range(replicas).map(index => ({
    addresses: [`10.${subnet}.${index + 1}`],
    conditions: { ready: true, serving: true, terminating: false },
  }));
  return {
    apiVersion: ENDPOINT_SLICE.apiVersion,
    kind: ENDPOINT_SLICE.kind,
    metadata: {
      namespace,
      name: `${name}-${hash.slice(0, 5)}`,
      labels: { [SERVICE_NAME_LABEL]: name, ...MANAGED_BY },
    },
    addressType: 'IPv4',
    // An API server writes an empty list as null.
    endpoints: replicas > 0 ? endpoints : null,
    ports: spec?.ports?.map(({ name: portName = '', targetPort }) => ({
      name: portName,
      protocol: 'TCP',
      port: typeof targetPort === 'number' ? targetPort : CONTAINER_PORT,
    })),
  };
}
