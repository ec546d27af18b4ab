import type { SideHealth } from '@cluster-migration/backstage-plugin-common';
import { RiAlertFill } from '@remixicon/react';
import { useT } from '../translation';
import { formatCount, formatLatency, formatPercent } from './format';
import { hasHighErrorRate } from './problems';
import { Status } from './Status';
import text from './text.module.css';
import { Unknown } from './Unknown';

/** One figure of one side. A side that got no requests has no rate, which is not the same as unknown. */
export function SideFigure({
  health,
  figure,
}: {
  health: SideHealth;
  figure: keyof SideHealth;
}) {
  const t = useT();
  const value = health[figure];

  if (value === null && health.responses === 0) {
    return (
      <span className={text.muted} title={t('figure.noRequests')}>
        <span aria-hidden>–</span>
        <span className={text.hidden}>{t('figure.noRequests')}</span>
      </span>
    );
  }
  if (value === null) {
    return (
      <Unknown
        reason={
          health.responses === null ? t('figure.sidesUnknown') : undefined
        }
      />
    );
  }
  if (figure === 'errorRate' && hasHighErrorRate(health)) {
    return (
      <Status tone="bad" icon={RiAlertFill} title={t('figure.highErrorRate')}>
        <strong className={text.figure}>{formatPercent(value)}</strong>
      </Status>
    );
  }
  const format = {
    responses: formatCount,
    errorRate: formatPercent,
    latencyMs: (ms: number) => formatLatency(t, ms),
  }[figure];
  return <span className={text.figure}>{format(value)}</span>;
}
