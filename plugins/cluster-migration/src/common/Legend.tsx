import type { ReactNode } from 'react';
import styles from './Legend.module.css';

/** The marks that bars and charts are made of. */
export type Mark = 'old' | 'new' | 'marker' | 'band';

/** A mark followed by what it stands for. */
export function Keyed({ mark, children }: { mark: Mark; children: ReactNode }) {
  return (
    <span className={styles.keyed}>
      <span className={styles[mark]} aria-hidden />
      {children}
    </span>
  );
}

/** Explains the marks of a bar or a chart. */
export function Legend({
  entries,
}: {
  entries: { mark: Mark; label: string }[];
}) {
  return (
    <div className={styles.legend}>
      {entries.map(({ mark, label }) => (
        <Keyed key={label} mark={mark}>
          {label}
        </Keyed>
      ))}
    </div>
  );
}
