import { QueryClient } from '@tanstack/react-query';

/** A client whose queries report a failure at once, rather than hide it behind retries. */
export function createQueryClient(): QueryClient {
  // By default an offline browser pauses requests, and old figures would look live.
  const networkMode = 'always';

  return new QueryClient({
    defaultOptions: {
      queries: { networkMode, retry: false, gcTime: 30_000 },
      mutations: { networkMode },
    },
  });
}
