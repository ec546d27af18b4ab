import {
  coreServices,
  createBackendModule,
} from '@backstage/backend-plugin-api';
import { catalogServiceRef } from '@backstage/plugin-catalog-node';
import { scaffolderActionsExtensionPoint } from '@backstage/plugin-scaffolder-node';
import { createInitAction } from './init/createInitAction';
import { createRegisterAction } from './register/createRegisterAction';

/**
 * Adds the actions `cluster-migration:init` and `cluster-migration:register`.
 *
 * @public
 */
export const clusterMigrationScaffolderModule = createBackendModule({
  pluginId: 'scaffolder',
  moduleId: 'cluster-migration',
  register(env) {
    env.registerInit({
      deps: {
        catalog: catalogServiceRef,
        config: coreServices.rootConfig,
        permissions: coreServices.permissions,
        scaffolder: scaffolderActionsExtensionPoint,
        userInfo: coreServices.userInfo,
      },
      async init({ scaffolder, ...services }) {
        scaffolder.addActions(
          createInitAction(services.config),
          createRegisterAction(services),
        );
      },
    });
  },
});
