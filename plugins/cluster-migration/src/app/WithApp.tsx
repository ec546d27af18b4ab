import type {
  AppOverview,
  Installation,
} from '@cluster-migration/backstage-plugin-common';
import type { ReactNode } from 'react';
import { statusOf } from '../api/RefusalError';
import { Loaded } from '../common/Loaded';
import { useLastError } from '../common/useLastError';
import { WithInstallation } from '../common/WithInstallation';
import { useAppQuery } from '../data/queries';

interface WithAppProps {
  name: string;
  notFound: ReactNode;
  children: (overview: AppOverview, installation: Installation) => ReactNode;
}

/** Loads one app in all its environments, and keeps it live. */
export function WithApp({ name, notFound, children }: WithAppProps) {
  const query = useAppQuery(name);
  const isAbsent = statusOf(useLastError(query)) === 404;

  // A missing backend answers 404 too, but then the installation fails first.
  return (
    <WithInstallation>
      {installation =>
        isAbsent ? (
          notFound
        ) : (
          <Loaded query={query}>
            {overview => children(overview, installation)}
          </Loaded>
        )
      }
    </WithInstallation>
  );
}
