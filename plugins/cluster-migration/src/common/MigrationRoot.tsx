import type { ReactNode } from 'react';
import { DataProvider } from '../data/DataProvider';
import styles from './theme.module.css';

/** What every page, tab and card of the plugin sits in: its data and its colours. */
export function MigrationRoot({ children }: { children: ReactNode }) {
  return (
    <DataProvider>
      <div className={styles.theme}>{children}</div>
    </DataProvider>
  );
}
