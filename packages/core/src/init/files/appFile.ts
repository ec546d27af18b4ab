import { toYaml } from '../../render/toYaml';

interface Port {
  port: number;
  targetPort?: number | string;
  newPort?: number;
}

/** What a new file of the registry says. */
export interface AppRegistration {
  name: string;
  team: string;
  ports: Port[];
  selector: Record<string, string>;
  namespace?: string;
  service?: string;
  timeout?: string;
  /** All by default. */
  environments?: string[];
}

/** `base/apps/<app>.yaml`, with nothing that a default already says. */
export function appFile(app: AppRegistration): string {
  const { team, selector, namespace, service, timeout, environments } = app;
  const ports = app.ports.map(({ port, targetPort, newPort }) => {
    const ifOther = (it?: number | string) => (it === port ? undefined : it);
    return defined({
      port,
      // A form gives a number as text.
      targetPort: ifOther(
        /^\d+$/.test(`${targetPort}`) ? Number(targetPort) : targetPort,
      ),
      newPort: ifOther(newPort),
    });
  });
  return toYaml({
    team,
    ...(ports.length === 1 ? ports[0] : { ports }),
    ...defined({ selector, namespace, service, timeout, environments }),
  });
}

function defined(fields: object): object {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  );
}
