import { useRouteRef } from '@backstage/core-plugin-api';
import type { ReactNode } from 'react';
import { appRouteRef } from '../routes';
import { TextLink } from './TextLink';
import { useEnvironmentSearch } from './useUrlState';

interface AppLinkProps {
  app: string;
  /** Leaves out the underline, for a name that heads a row. */
  standalone?: boolean;
  children?: ReactNode;
}

/** A link to an app's page. It reads as the app's name unless given children. */
export function AppLink({ app, standalone, children }: AppLinkProps) {
  const appRoute = useRouteRef(appRouteRef);
  const search = useEnvironmentSearch();

  return (
    <TextLink href={`${appRoute({ app })}${search}`} standalone={standalone}>
      {children ?? app}
    </TextLink>
  );
}
