import { fluxObjects, FLUX_NAMESPACE } from '../flux/fluxObjects';
import type { KubeObject, ObjectId } from '../kubernetes/KubeObject';
import { workloadOf } from './callersIn';
import {
  CONTAINER_PORT,
  SERVICE_PORT,
  type Client,
  type Environment,
  type Estate,
  type Side,
} from './Estate';

/** What a cluster holds before Flux has applied anything from the weights repository. */
export function initialObjects(
  estate: Estate,
  environment: Environment,
  side: Side,
): KubeObject[] {
  const apps = [...estate.apps, ...(estate.unregistered ?? [])]
    .filter(app => side === 'old' || app.name in environment.story)
    .map(app => workloadOf(app, side));
  const clients = estate.clients.filter(client => client.cluster === side);
  const namespaces = new Set([
    FLUX_NAMESPACE,
    ...clients.map(client => client.namespace),
    ...(side === 'new' ? estate.teams.map(team => team.name) : []),
  ]);
  return [
    ...[...namespaces].map(name => ({
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name },
    })),
    ...apps.flatMap(app => [workload(app, environment.replicas), service(app)]),
    ...clients.map(client => clientWorkload(client, environment.replicas)),
    ...fluxObjects(estate, environment.name, side),
  ];
}

function podTemplate(name: string, spec?: object) {
  return {
    metadata: {
      labels: { app: name },
      annotations: { 'linkerd.io/inject': 'enabled' },
    },
    spec: {
      containers: [{ name, image: `registry.example.com/${name}` }],
      ...spec,
    },
  };
}

function workload(id: ObjectId, replicas: number): KubeObject {
  const { name } = id.metadata;
  return {
    ...id,
    spec: {
      replicas,
      selector: { matchLabels: { app: name } },
      template: podTemplate(name),
    },
  };
}

function service({ metadata }: ObjectId): KubeObject {
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata,
    spec: {
      selector: { app: metadata.name },
      ports: [{ name: 'http', port: SERVICE_PORT, targetPort: CONTAINER_PORT }],
    },
  };
}

function clientWorkload(client: Client, replicas: number): KubeObject {
  const { name, namespace, kind } = client;
  const metadata = { namespace, name };
  if (kind === 'Deployment') {
    return workload({ apiVersion: 'apps/v1', kind, metadata }, replicas);
  }
  return {
    apiVersion: 'batch/v1',
    kind,
    metadata,
    spec: {
      schedule: client.schedule,
      timeZone: 'Etc/UTC',
      jobTemplate: {
        spec: { template: podTemplate(name, { restartPolicy: 'Never' }) },
      },
    },
  };
}
