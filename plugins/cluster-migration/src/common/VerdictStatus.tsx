import type { Verdict } from '@cluster-migration/backstage-plugin-common';
import {
  RiCheckboxCircleFill,
  RiCloseCircleFill,
  RiHistoryLine,
  RiIndeterminateCircleLine,
  RiProgress4Line,
  RiQuestionLine,
} from '@remixicon/react';
import { useContext } from 'react';
import { useT } from '../translation';
import { StaleContext } from './StaleContext';
import { type Look, Status } from './Status';

const LOOKS: Record<Verdict, Look> = {
  'in-sync': { tone: 'good', icon: RiCheckboxCircleFill },
  'rolling-out': { tone: 'busy', icon: RiProgress4Line },
  diverged: { tone: 'bad', icon: RiCloseCircleFill },
  'too-little-traffic': { tone: 'neutral', icon: RiIndeterminateCircleLine },
  unknown: { tone: 'warn', icon: RiQuestionLine },
};

/** Whether desired, applied and observed agree. A stale verdict is grey, and in the past tense. */
export function VerdictStatus({
  verdict,
  explanation,
}: {
  verdict: Verdict;
  explanation?: string;
}) {
  const t = useT();
  const label = t(`verdict.${verdict}`);

  return useContext(StaleContext) ? (
    <Status tone="neutral" icon={RiHistoryLine}>
      {t('verdict.stale', { verdict: label })}
    </Status>
  ) : (
    <Status {...LOOKS[verdict]} title={explanation}>
      {label}
    </Status>
  );
}
