import { metadataFor } from '../../../render/conventions';
import type { App, AppPort, Manifest } from '../../../repository/model';

interface Pods {
  selector: Record<string, string>;
  targetPort(port: AppPort, index: number): number | string;
}

/** A Service with the anchor's ports. Without `pods`, only a route gives it backends. */
export function renderService(app: App, name: string, pods?: Pods): Manifest {
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: metadataFor(app, name),
    spec: {
      ...(pods && { selector: { ...pods.selector } }),
      ports: app.ports.map((port, index) => ({
        name: `http-${port.port}`,
        port: port.port,
        ...(pods && { targetPort: pods.targetPort(port, index) }),
        protocol: 'TCP',
        appProtocol: 'http',
      })),
    },
  };
}
