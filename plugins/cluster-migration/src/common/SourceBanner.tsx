import { Alert } from '@backstage/ui';
import type { SourceStatus } from '@cluster-migration/backstage-plugin-common';
import { useT } from '../translation';
import { Age } from './Age';
import { Message } from './Message';
import text from './text.module.css';

/** Names the sources that fail, or that answer but lack something. Nothing if all is well. */
export function SourceBanner({ sources }: { sources: SourceStatus[] }) {
  const t = useT();
  const failing = sources.filter(source => !source.ok);
  const limited = sources.filter(source => source.ok && source.message);

  if (failing.length + limited.length === 0) {
    return null;
  }
  return (
    <Alert
      role="status"
      icon
      status={failing.length > 0 ? 'warning' : 'info'}
      title={
        failing.length > 0
          ? t('sources.failing', { count: failing.length })
          : t('sources.limited')
      }
      description={
        <ul className={text.list}>
          {[...failing, ...limited].map(({ name, ok, message, asOf }) => (
            <li key={name} className={text.paragraph}>
              <strong>{name}</strong>{' '}
              {!ok &&
                (asOf
                  ? t('sources.lastAnswered', { age: <Age at={asOf} /> })
                  : t('sources.neverAnswered'))}{' '}
              {message && <Message>{message}</Message>}
            </li>
          ))}
        </ul>
      }
    />
  );
}
