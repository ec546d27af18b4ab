import { useRouteRef } from '@backstage/core-plugin-api';
import type { ReactNode } from 'react';
import { appRouteRef } from '../routes';
import { TextLink } from './TextLink';
import { useEnvironmentSearch } from './useUrlState';

/** A link to an app's page. It reads as the app's name unless given children. */
export function AppLink({
  app,
  children,
}: {
  app: string;
  children?: ReactNode;
}) {
  const appRoute = useRouteRef(appRouteRef);
  const search = useEnvironmentSearch();

  return (
    <TextLink href={`${appRoute({ app })}${search}`} standalone={!children}>
      {children ?? app}
    </TextLink>
  );
}
