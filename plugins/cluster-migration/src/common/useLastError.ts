import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';

/**
 * A query's error, kept until a fetch succeeds. A query that has no data forgets its error
 * whenever it tries again, and the page would flash back to loading at each poll.
 */
export function useLastError(query: UseQueryResult): Error | null {
  const [last, setLast] = useState(query.error);
  if (query.error && query.error !== last) {
    setLast(query.error);
  }
  return query.isPending && query.errorUpdateCount > 0 ? last : query.error;
}
