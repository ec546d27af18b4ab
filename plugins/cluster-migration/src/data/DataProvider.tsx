import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { createQueryClient } from './createQueryClient';
import { useSnapshotSignals } from './useSnapshotSignals';

/** Gives its children a cache of the API's replies, and keeps it live. */
export function DataProvider({ children }: { children: ReactNode }) {
  const [client] = useState(createQueryClient);
  useSnapshotSignals(client);

  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
