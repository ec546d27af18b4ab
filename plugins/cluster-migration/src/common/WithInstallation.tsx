import type { Installation } from '@cluster-migration/backstage-plugin-common';
import type { ReactNode } from 'react';
import { useInstallationQuery } from '../data/queries';
import { Loaded } from './Loaded';

/** Waits for what is configured. That does not go stale, so a failed refresh is not shown. */
export function WithInstallation({
  children,
}: {
  children: (installation: Installation) => ReactNode;
}) {
  const query = useInstallationQuery();

  return query.data ? (
    <>{children(query.data)}</>
  ) : (
    <Loaded query={query}>{children}</Loaded>
  );
}
