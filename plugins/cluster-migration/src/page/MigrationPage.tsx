import { useRouteRef } from '@backstage/core-plugin-api';
import { ReactRouterV6PageRouter } from '@backstage/frontend-adapter-react-router-v6';
import { ButtonLink, Container, PluginHeader } from '@backstage/ui';
import { RiArrowLeftRightLine, RiSignpostLine } from '@remixicon/react';
import { Route, Routes } from 'react-router-dom';
import { AppPage } from '../app/AppPage';
import { CallersView } from '../callers/CallersView';
import { EmptyState } from '../common/EmptyState';
import { MigrationRoot } from '../common/MigrationRoot';
import { SimulatedBadge } from '../common/SimulatedBadge';
import { useEnvironmentSearch } from '../common/useUrlState';
import { Dashboard } from '../dashboard/Dashboard';
import { appRouteRef, callersRouteRef, rootRouteRef } from '../routes';
import { useT } from '../translation';
import { InEnvironment } from './InEnvironment';

function Views() {
  const t = useT();
  const search = useEnvironmentSearch();
  const appsHref = `${useRouteRef(rootRouteRef)()}${search}`;
  const callersHref = `${useRouteRef(callersRouteRef)()}${search}`;

  return (
    <>
      <PluginHeader
        title={t('page.title')}
        icon={<RiArrowLeftRightLine />}
        customActions={<SimulatedBadge />}
        tabs={[
          {
            id: 'apps',
            label: t('page.apps'),
            href: appsHref,
            matchStrategy: 'prefix',
          },
          { id: 'callers', label: t('page.callers'), href: callersHref },
        ]}
      />
      <Container>
        <Routes>
          <Route index element={<InEnvironment view={Dashboard} />} />
          <Route
            path={callersRouteRef.path}
            element={<InEnvironment view={CallersView} />}
          />
          <Route path={appRouteRef.path} element={<AppPage />} />
          <Route
            path="*"
            element={
              <EmptyState
                icon={RiSignpostLine}
                title={t('page.notFound.title')}
                action={
                  <ButtonLink href={appsHref} variant="secondary">
                    {t('page.notFound.action')}
                  </ButtonLink>
                }
              />
            }
          />
        </Routes>
      </Container>
    </>
  );
}

/** The plugin's page: a header with a tab for each view. */
export function MigrationPage() {
  return (
    <ReactRouterV6PageRouter>
      <MigrationRoot>
        <Views />
      </MigrationRoot>
    </ReactRouterV6PageRouter>
  );
}
