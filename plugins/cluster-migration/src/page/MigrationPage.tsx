import { ReactRouterV6PageRouter } from '@backstage/frontend-adapter-react-router-v6';
import { Container } from '@backstage/ui';
import { RiSignpostLine } from '@remixicon/react';
import { Route, Routes } from 'react-router-dom';
import { AppPage } from '../app/AppPage';
import { CallersView } from '../callers/CallersView';
import { EmptyState } from '../common/EmptyState';
import { MigrationRoot } from '../common/MigrationRoot';
import { Dashboard } from '../dashboard/Dashboard';
import { appRouteRef, callersRouteRef } from '../routes';
import { useT } from '../translation';
import { InEnvironment } from './InEnvironment';
import { PageHeader } from './PageHeader';

/** The plugin's page: a header, and the view that the URL names. */
export function MigrationPage() {
  const t = useT();

  return (
    <ReactRouterV6PageRouter>
      <MigrationRoot>
        <PageHeader />
        <Container role="main">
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
                <EmptyState icon={RiSignpostLine} title={t('page.notFound')} />
              }
            />
          </Routes>
        </Container>
      </MigrationRoot>
    </ReactRouterV6PageRouter>
  );
}
