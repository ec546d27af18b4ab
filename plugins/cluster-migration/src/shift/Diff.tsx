import { useT } from '../translation';
import styles from './Diff.module.css';

const KINDS: Record<string, string> = {
  '+': 'added',
  '-': 'removed',
  '@': 'hunk',
};

/** The hunks of a unified diff, exactly as given. */
export function Diff({ path, diff }: { path: string; diff: string }) {
  const t = useT();

  return (
    <figure
      className={styles.diff}
      aria-label={t('shift.dialog.diff', { path })}
    >
      <figcaption>
        <code>{path}</code>
      </figcaption>
      <pre>
        {diff
          .replace(/\r?\n$/, '')
          .split(/\r?\n/)
          .map((line, index) => (
            <code
              key={index}
              data-kind={KINDS[line.charAt(0)]}
            >{`${line}\n`}</code>
          ))}
      </pre>
    </figure>
  );
}
