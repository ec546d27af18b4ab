import { crossingHost } from '../../render/conventions';
import { asError, type Diagnostic } from '../Diagnostic';
import type { ClusterIndex } from './ClusterIndex';

/** An app's further ports are reached as `<app>-<port>`, which may be another app's name. */
export function hostCollision({
  cluster,
  entries,
}: ClusterIndex): Diagnostic[] {
  const owners = new Map<string, string>();

  return entries
    .flatMap(entry => (entry.state === 'weight' ? entry.app : []))
    .flatMap(app =>
      app.ports.flatMap(port => {
        const host = crossingHost(app, port, cluster);
        const owner = owners.get(host);
        owners.set(host, app.name);
        if (owner === undefined) return [];
        return asError({
          code: 'name-collision',
          ...app.locate(),
          message: `${owner} and ${app.name} would both be reached as ${host}.`,
          remedy:
            "List the port first, since the first port takes the app's bare name, or rename an app.",
        });
      }),
    );
}
