import {
  coreServices,
  createBackendPlugin,
  type BackendFeature,
} from '@backstage/backend-plugin-api';
import { CatalogClient } from '@backstage/catalog-client';
import { signalsServiceRef } from '@backstage/plugin-signals-node';
import {
  clusterMigrationPermissions,
  SNAPSHOT_CHANNEL,
} from '@cluster-migration/backstage-plugin-common';
import {
  createReaders,
  describeError,
  readSettings,
  resolverForProcess,
  type Readers,
} from '@cluster-migration/collector';
import { createRouter } from './api/createRouter';
import type { Announce } from './collection/CollectionContext';
import { createCatalogReader } from './collection/createCatalogReader';
import { replay, type Past } from './collection/replay';
import { runCollection } from './collection/runCollection';
import { openStore } from './database/openStore';
import { ShiftService } from './shifts/ShiftService';
import { EnvironmentViews } from './views/EnvironmentViews';
import { StatusService } from './views/StatusService';

/** A simulated estate. With one, everything that the plugin shows is labelled as simulated. */
export interface Simulation {
  /** Stands in for the clusters. Without it, the configured ones are read. */
  cluster?: Readers['cluster'];
  past: Past;
}

export function createClusterMigrationPlugin(
  simulation?: Simulation,
): BackendFeature {
  return createBackendPlugin({
    pluginId: 'cluster-migration',
    register(env) {
      env.registerInit({
        deps: {
          auth: coreServices.auth,
          config: coreServices.rootConfig,
          database: coreServices.database,
          discovery: coreServices.discovery,
          httpAuth: coreServices.httpAuth,
          httpRouter: coreServices.httpRouter,
          lifecycle: coreServices.rootLifecycle,
          logger: coreServices.logger,
          permissions: coreServices.permissions,
          permissionsRegistry: coreServices.permissionsRegistry,
          signals: signalsServiceRef,
          userInfo: coreServices.userInfo,
        },
        async init({
          auth,
          config,
          database,
          discovery,
          httpRouter,
          lifecycle,
          logger,
          permissionsRegistry,
          signals,
          ...services
        }) {
          const settings = readSettings(config, await resolverForProcess());
          const { github, ...configured } = createReaders(settings, config);
          const readers: Readers = {
            repository: configured.repository,
            catalog: createCatalogReader(
              new CatalogClient({ discoveryApi: discovery }),
              auth,
            ),
            cluster: simulation?.cluster ?? configured.cluster,
          };
          const simulated = simulation !== undefined;
          const announce: Announce = message =>
            signals
              .publish({
                recipients: { type: 'broadcast' },
                channel: SNAPSHOT_CHANNEL,
                message,
              })
              .catch(error =>
                logger.debug(`A signal was not sent: ${describeError(error)}`),
              );

          const store = await openStore(database, logger);
          if (simulation) {
            await replay({ settings, store }, simulation.past);
          }

          const views = new EnvironmentViews(
            settings,
            store.snapshots,
            readers,
          );
          const dashboardUrl = `${config.getString('app.baseUrl')}/cluster-migration`;
          permissionsRegistry.addPermissions(clusterMigrationPermissions);
          httpRouter.use(
            createRouter({
              ...services,
              installation: {
                environments: views.names.map(name => ({ name })),
                steps: settings.shift.steps,
                simulated,
              },
              status: new StatusService(settings, store, views),
              shifts: new ShiftService({
                settings,
                store,
                views,
                github,
                announce,
                dashboardUrl,
                simulated,
              }),
            }),
          );

          // Starts once the catalog can answer, and stops while the database can still release the lease.
          const stop = new AbortController();
          let collection: Promise<void> | undefined;
          lifecycle.addStartupHook(() => {
            logger.info(`The dashboard is at ${dashboardUrl}`);
            collection = runCollection(
              { settings, store, readers, github, announce, logger },
              stop.signal,
            );
          });
          lifecycle.addBeforeShutdownHook(async () => {
            stop.abort();
            await collection;
          });
        },
      });
    },
  });
}
