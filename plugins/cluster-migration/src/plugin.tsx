import { discoveryApiRef, fetchApiRef } from '@backstage/core-plugin-api';
import {
  ApiBlueprint,
  createFrontendPlugin,
  PageBlueprint,
} from '@backstage/frontend-plugin-api';
import { EntityContentBlueprint } from '@backstage/plugin-catalog-react/alpha';
import { RiArrowLeftRightLine } from '@remixicon/react';
import { clusterMigrationApiRef } from './api/ClusterMigrationApi';
import { ClusterMigrationClient } from './api/ClusterMigrationClient';
import { appNameOf } from './entity/appNameOf';
import { appRouteRef, callersRouteRef, rootRouteRef } from './routes';
import { clusterMigrationTranslationRef } from './translation';

const api = ApiBlueprint.make({
  params: define =>
    define({
      api: clusterMigrationApiRef,
      deps: { discoveryApi: discoveryApiRef, fetchApi: fetchApiRef },
      factory: deps => new ClusterMigrationClient(deps),
    }),
});

const page = PageBlueprint.make({
  params: {
    path: '/cluster-migration',
    routeRef: rootRouteRef,
    title: clusterMigrationTranslationRef('page.title'),
    icon: <RiArrowLeftRightLine />,
    // The page draws its own, whose links keep the chosen environment.
    noHeader: true,
    loader: () => import('./page/MigrationPage').then(m => <m.MigrationPage />),
  },
});

const entityContent = EntityContentBlueprint.make({
  params: {
    path: 'migration',
    title: clusterMigrationTranslationRef('entity.tab'),
    filter: entity => appNameOf(entity) !== undefined,
    loader: () =>
      import('./entity/EntityMigrationTab').then(m => <m.EntityMigrationTab />),
  },
});

/**
 * The dashboard at `/cluster-migration`, and the Migration tab of catalog entities.
 *
 * @public
 */
export const clusterMigrationPlugin = createFrontendPlugin({
  pluginId: 'cluster-migration',
  info: { packageJson: () => import('../package.json') },
  routes: { root: rootRouteRef, callers: callersRouteRef, app: appRouteRef },
  extensions: [api, page, entityContent],
});
