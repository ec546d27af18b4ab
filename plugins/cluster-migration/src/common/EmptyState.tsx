import { Box } from '@backstage/ui';
import type { RemixiconComponentType } from '@remixicon/react';
import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';

interface EmptyStateProps {
  icon: RemixiconComponentType;
  title: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** Fills the place of content that is not there, and says why and what to do. */
export function EmptyState({
  icon: Icon,
  title,
  action,
  children,
}: EmptyStateProps) {
  return (
    <Box bg="neutral" className={styles.empty} role="status">
      <Icon aria-hidden />
      <p className={styles.title}>{title}</p>
      {children && <div className={styles.description}>{children}</div>}
      {action}
    </Box>
  );
}
