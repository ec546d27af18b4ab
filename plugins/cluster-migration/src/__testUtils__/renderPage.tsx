import { useAppLocation } from '@backstage/frontend-plugin-api';
import { renderInTestApp } from '@backstage/frontend-test-utils';
import { entityRouteRef } from '@backstage/plugin-catalog-react';
import { signalApiRef } from '@backstage/plugin-signals-react';
import { screen } from '@testing-library/react';
import { clusterMigrationApiRef } from '../api/ClusterMigrationApi';
import { MigrationPage } from '../page/MigrationPage';
import { rootRouteRef } from '../routes';

function Search() {
  return <div data-testid="search">{useAppLocation().search}</div>;
}

/** The query string that the page has put in the URL. */
export const currentSearch = () => screen.getByTestId('search').textContent;

/** Renders the plugin's page, or another element, at a path below `/cluster-migration`. */
export function renderPage(
  { api, signals },
  path = '',
  element = <MigrationPage />,
) {
  return renderInTestApp(
    <>
      {element}
      <Search />
    </>,
    {
      apis: [
        [clusterMigrationApiRef, api],
        ...(signals ? [[signalApiRef, signals]] : []),
      ],
      mountPath: '/cluster-migration',
      initialRouteEntries: [`/cluster-migration${path}`],
      mountedRoutes: {
        '/cluster-migration': rootRouteRef,
        '/catalog/:namespace/:kind/:name': entityRouteRef,
      },
    },
  );
}
