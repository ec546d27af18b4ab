import { useApi } from '@backstage/core-plugin-api';
import type { HistoryRange } from '@cluster-migration/backstage-plugin-common';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import {
  type AppAddress,
  type CallerFilter,
  clusterMigrationApiRef,
} from '../api/ClusterMigrationApi';

/** Signals are never replayed, and a host may have none, so everything is also polled. */
export const POLL_MS = 10_000;

/** The key prefixes under which queries are invalidated. */
export const queryKeys = {
  /** Whatever is read from one environment. */
  environment: (name: string) => ['environment', name],
  /** Apps across all environments. */
  apps: ['app'],
};

/** For what seldom changes: asks again by itself only while it fails. */
const untilAnswered = {
  staleTime: 5 * 60_000,
  refetchInterval: ({ state }: { state: { error: Error | null } }) =>
    state.error ? POLL_MS : false,
};

export function useInstallationQuery() {
  const api = useApi(clusterMigrationApiRef);
  return useQuery({
    queryKey: ['installation'],
    queryFn: () => api.getInstallation(),
    ...untilAnswered,
  });
}

export function useViewerQuery() {
  const api = useApi(clusterMigrationApiRef);
  return useQuery({
    queryKey: ['viewer'],
    queryFn: () => api.getViewer(),
    // Teams come from Git and the catalog, either of which may not have been read at first.
    refetchInterval: 3 * POLL_MS,
  });
}

export function useEnvironmentQuery(environment: string) {
  const api = useApi(clusterMigrationApiRef);
  return useQuery({
    queryKey: [...queryKeys.environment(environment), 'apps'],
    queryFn: () => api.getEnvironment(environment),
    refetchInterval: POLL_MS,
  });
}

export function useCallersQuery(environment: string, filter: CallerFilter) {
  const api = useApi(clusterMigrationApiRef);
  return useQuery({
    queryKey: [...queryKeys.environment(environment), 'callers', filter],
    queryFn: () => api.getCallers(environment, filter),
    refetchInterval: POLL_MS,
  });
}

export function useAppQuery(app: string) {
  const api = useApi(clusterMigrationApiRef);
  return useQuery({
    queryKey: [...queryKeys.apps, app],
    queryFn: () => api.getApp(app),
    refetchInterval: POLL_MS,
  });
}

/** A history is large and slow to change, so signals leave it alone. It is asked again when `cause` changes. */
export function useHistoryQuery(
  address: AppAddress,
  range: HistoryRange,
  cause: string,
) {
  const api = useApi(clusterMigrationApiRef);
  const client = useQueryClient();
  const { environment, app } = address;
  const lastCause = useRef(cause);

  useEffect(() => {
    if (lastCause.current !== cause) {
      lastCause.current = cause;
      client.invalidateQueries({ queryKey: ['history', environment, app] });
    }
  }, [client, environment, app, cause]);

  return useQuery({
    queryKey: ['history', environment, app, range],
    queryFn: () => api.getHistory(address, range),
    refetchInterval: 3 * POLL_MS,
  });
}
