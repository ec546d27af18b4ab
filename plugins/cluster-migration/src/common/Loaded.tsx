import { Alert, Button, Flex, Skeleton } from '@backstage/ui';
import { RiCloudOffLine, RiLockLine } from '@remixicon/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useContext } from 'react';
import { statusOf } from '../api/RefusalError';
import { useT } from '../translation';
import { Age } from './Age';
import { describeError } from './describeError';
import { EmptyState } from './EmptyState';
import { StaleContext } from './StaleContext';
import { useLastError } from './useLastError';

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}

/**
 * Shows a query's data, or that it is loading, forbidden or failed. After a failed refresh the
 * last data stays, under a banner and marked as stale for everything inside.
 */
export function Loaded<T>({ query, children }: LoadedProps<T>) {
  const t = useT();
  const staleOutside = useContext(StaleContext);
  const error = useLastError(query);
  const retry = (
    <Button
      variant="secondary"
      isPending={query.isFetching}
      onPress={() => query.refetch()}
    >
      {t('query.retry')}
    </Button>
  );

  if (query.data === undefined && !error) {
    return (
      <Flex
        direction="column"
        gap="3"
        role="progressbar"
        aria-label={t('query.loading')}
      >
        <Skeleton width="100%" height={72} />
        <Skeleton width="100%" height={240} />
      </Flex>
    );
  }
  if (query.data === undefined) {
    const forbidden = statusOf(error) === 401 || statusOf(error) === 403;
    return (
      <EmptyState
        icon={forbidden ? RiLockLine : RiCloudOffLine}
        title={t(forbidden ? 'query.forbidden' : 'query.failed')}
        action={retry}
      >
        {error && describeError(t, error)}
      </EmptyState>
    );
  }

  const stale = staleOutside || error !== null;
  return (
    <StaleContext.Provider value={stale}>
      <Flex direction="column" gap="3" data-stale={stale}>
        {error && !staleOutside && (
          <Alert
            role="alert"
            icon
            status="danger"
            title={t('query.stale', { age: <Age at={query.dataUpdatedAt} /> })}
            description={t('query.staleWhy', {
              reason: describeError(t, error),
            })}
            customActions={retry}
          />
        )}
        {children(query.data)}
      </Flex>
    </StaleContext.Provider>
  );
}
