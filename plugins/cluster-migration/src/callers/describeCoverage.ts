import type { CallerCoverage } from '@cluster-migration/backstage-plugin-common';
import { formatDuration } from '../common/format';
import type { Translate } from '../translation';

/** Says how much of the period behind a list of callers was really observed. */
export function describeCoverage(
  t: Translate,
  { periodSeconds, observedSeconds }: CallerCoverage,
): string {
  const period = formatDuration(t, periodSeconds);
  if (Math.min(observedSeconds.old, observedSeconds.new) >= periodSeconds) {
    return t('callers.coverage.whole', { period });
  }
  const observed = (seconds: number) =>
    seconds > 0 ? formatDuration(t, seconds, 10) : t('callers.coverage.never');
  return t('callers.coverage.part', {
    period,
    old: observed(observedSeconds.old),
    new: observed(observedSeconds.new),
  });
}
