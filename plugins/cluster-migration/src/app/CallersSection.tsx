import type { AppDetail } from '@cluster-migration/backstage-plugin-common';
import { AdviceStatus } from '../callers/AdviceStatus';
import { CallersLink } from '../callers/CallersLink';
import { describeCoverage } from '../callers/describeCoverage';
import { callerKey, sortCallers } from '../callers/sortCallers';
import { Age } from '../common/Age';

import text from '../common/text.module.css';
import { useT } from '../translation';
import { CompactTable } from './CompactTable';
import { Section } from './Section';

const MOST_CALLERS = 6;

/** Who still calls the app's legacy name. The callers view has the whole list. */
export function CallersSection({ detail }: { detail: AppDetail }) {
  const t = useT();
  const { name, environment, callers } = detail;
  const title = t('app.callers.title');
  const coverage = describeCoverage(t, detail.callerCoverage);

  if (callers.length === 0) {
    return (
      <Section title={title}>
        <p className={text.paragraph}>{t('callers.none')}</p>
        <p className={text.note}>
          {coverage} {t('callers.coverage.caveat')}
        </p>
      </Section>
    );
  }
  return (
    <Section
      title={title}
      end={
        <CallersLink environment={environment} app={name}>
          {t('app.callers.all', { count: callers.length })}
        </CallersLink>
      }
    >
      <CompactTable
        label={title}
        columns={[
          t('callers.column.caller'),
          t('callers.column.lastSeen'),
          t('callers.column.advice'),
        ]}
        rows={sortCallers(callers)
          .slice(0, MOST_CALLERS)
          .map(caller => ({
            key: callerKey(caller),
            cells: [
              <>
                <div className={text.paragraph}>{caller.name}</div>
                <div className={text.note}>
                  {caller.kind} · {t(`cluster.${caller.cluster}`)}
                </div>
              </>,
              <span className={text.figure}>
                <Age at={caller.lastSeen} />
              </span>,
              <AdviceStatus advice={caller.advice} />,
            ],
          }))}
      />
      <p className={text.note}>{coverage}</p>
    </Section>
  );
}
