import { useRouteRefParams } from '@backstage/core-plugin-api';
import type { AppOverview } from '@cluster-migration/backstage-plugin-common';
import { RiSearchLine } from '@remixicon/react';
import { EmptyState } from '../common/EmptyState';
import { PageTitle } from '../common/PageTitle';
import { EntityLink } from '../entity/EntityLink';
import { appRouteRef } from '../routes';
import { useT } from '../translation';
import { AppView } from './AppView';
import { WithApp } from './WithApp';

function AppTitle({ overview }: { overview: AppOverview }) {
  const t = useT();
  const team = overview.environments.find(detail => detail.team)?.team;
  const entityRef = overview.environments.find(
    detail => detail.entityRef,
  )?.entityRef;

  return (
    <PageTitle
      title={overview.name}
      subtitle={
        <>
          {team ? t('app.team', { team }) : t('app.noTeam')}
          {' · '}
          {entityRef ? (
            <EntityLink entityRef={entityRef}>{t('app.inCatalog')}</EntityLink>
          ) : (
            t('app.notInCatalog')
          )}
        </>
      }
    />
  );
}

/** The page of the app that the URL names, whether or not it has an entity. */
export function AppPage() {
  const t = useT();
  const { app } = useRouteRefParams(appRouteRef);

  return (
    <WithApp
      key={app}
      name={app}
      notFound={
        <EmptyState
          icon={RiSearchLine}
          title={t('app.notFound.title', { app })}
        >
          {t('app.notFound.description')}
        </EmptyState>
      }
    >
      {(overview, { steps }) => (
        <AppView
          overview={overview}
          steps={steps}
          heading={<AppTitle overview={overview} />}
        />
      )}
    </WithApp>
  );
}
