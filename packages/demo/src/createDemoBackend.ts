import {
  coreServices,
  createBackendPlugin,
  createServiceFactory,
} from '@backstage/backend-plugin-api';
import type { Config } from '@backstage/config';
// eslint-disable-next-line @backstage/no-forbidden-package-imports -- the host's entry point would start a backend of its own
import { createHostBackend } from '@cluster-migration/backend/src/createHostBackend';
// eslint-disable-next-line @backstage/no-forbidden-package-imports, @backstage/no-mixed-plugin-imports -- the demo is a host, and this seam is not public
import {
  createClusterMigrationPlugin,
  type Simulation,
} from '@cluster-migration/backstage-plugin-backend/src/internal';
import type { Cleanups } from './Cleanups';

/** The host, with the plugin on a simulation. */
export function createDemoBackend(
  config: Config,
  simulation: Simulation,
  cleanups: Cleanups,
) {
  const backend = createHostBackend({
    rootConfig: createServiceFactory({
      service: coreServices.rootConfig,
      deps: {},
      factory: () => config,
    }),
  });
  backend.add(createClusterMigrationPlugin(simulation));
  // On a signal, Backstage ends the process as soon as its own shutdown is over.
  backend.add(
    createBackendPlugin({
      pluginId: 'demo',
      register: env =>
        env.registerInit({
          deps: { lifecycle: coreServices.rootLifecycle },
          init: async ({ lifecycle }) =>
            lifecycle.addShutdownHook(() => cleanups.run()),
        }),
    }),
  );
  return backend;
}
