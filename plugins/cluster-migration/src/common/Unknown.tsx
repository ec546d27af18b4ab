import type { Gap } from '@cluster-migration/backstage-plugin-common';
import { useT } from '../translation';
import { Age } from './Age';
import { formatPercent } from './format';
import text from './text.module.css';
import styles from './Unknown.module.css';

/** Stands in for a figure that is `null`. Its reason shows on hover. */
export function Unknown({ reason }: { reason?: string }) {
  const t = useT();

  return (
    <span className={styles.unknown} title={reason}>
      {t('unknown')}
    </span>
  );
}

/** What a figure was before its source became unreachable, if anything. */
export function LastValue({ gap }: { gap?: Gap }) {
  const t = useT();

  return gap?.last ? (
    <span className={text.note} title={gap.reason}>
      {t('figure.last', {
        value: formatPercent(gap.last.value),
        age: <Age at={gap.last.asOf} />,
      })}
    </span>
  ) : null;
}

/** A weight, or that it is unknown. */
export function Percent({ value, gap }: { value: number | null; gap?: Gap }) {
  return value === null ? (
    <Unknown reason={gap?.reason} />
  ) : (
    <span className={text.figure}>{formatPercent(value)}</span>
  );
}
