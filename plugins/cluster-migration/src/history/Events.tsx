import type { AppEvent } from '@cluster-migration/backstage-plugin-common';
import { formatActor, formatPercent, formatTime } from '../common/format';
import text from '../common/text.module.css';
import { useT } from '../translation';
import styles from './Events.module.css';

/** What happened to an app, newest first, folded away until asked for. */
export function Events({ events }: { events: AppEvent[] }) {
  const t = useT();

  return (
    <details className={styles.events}>
      <summary>{t('history.event.count', { count: events.length })}</summary>
      <ol className={text.list}>
        {events
          .toReversed()
          .map(({ at, type, cluster, from, to, actor }, index) => (
            <li key={index}>
              <time className={text.muted} dateTime={at}>
                {formatTime(at)}
              </time>
              <span className={text.paragraph}>
                {t(`history.event.${type}`, {
                  from: formatPercent(from),
                  to: formatPercent(to),
                })}{' '}
                {cluster && t(`history.event.in.${cluster}`)}{' '}
                {actor && t('history.event.by', { actor: formatActor(actor) })}
              </span>
            </li>
          ))}
      </ol>
    </details>
  );
}
