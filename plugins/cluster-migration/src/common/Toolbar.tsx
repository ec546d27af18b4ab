import type { ReactNode } from 'react';
import styles from './Toolbar.module.css';

/** A row of controls, with `end` pushed to the far side. It wraps when it must. */
export function Toolbar({
  children,
  end,
}: {
  children: ReactNode;
  end?: ReactNode;
}) {
  return (
    <div className={styles.toolbar}>
      {children}
      {end && <div className={styles.end}>{end}</div>}
    </div>
  );
}
