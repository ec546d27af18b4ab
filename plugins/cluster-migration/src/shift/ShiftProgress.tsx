import type {
  Shift,
  Verdict,
} from '@cluster-migration/backstage-plugin-common';
import {
  RiCheckboxBlankCircleLine,
  RiCheckboxCircleFill,
} from '@remixicon/react';
import { Age } from '../common/Age';
import { formatActor, formatPercent } from '../common/format';
import text from '../common/text.module.css';
import { useT } from '../translation';
import { PullRequestLink } from './PullRequestLink';
import styles from './ShiftProgress.module.css';

const STEPS = [
  'opened',
  'merged',
  'appliedInOld',
  'appliedInNew',
  'observed',
] as const;

/** A merged shift says what it is waiting for. */
function situation({ state, steps }: Shift, verdict: Verdict) {
  if (state !== 'merged') {
    return state;
  }
  if (!steps.appliedInOld || !steps.appliedInNew) {
    return 'applying';
  }
  return verdict === 'too-little-traffic' ? 'quiet' : 'observing';
}

/** Follows a shift from its pull request to observed traffic. */
export function ShiftProgress({
  shift,
  verdict,
}: {
  shift: Shift;
  verdict: Verdict;
}) {
  const t = useT();
  const isAbandoned = shift.state === 'closed' || shift.state === 'superseded';
  const current = isAbandoned
    ? undefined
    : STEPS.find(step => !shift.steps[step]);

  return (
    <div className={styles.progress}>
      <p className={text.paragraph}>
        {t('shift.progress.summary', {
          from: formatPercent(shift.from),
          to: <strong>{formatPercent(shift.to)}</strong>,
          actor: formatActor(shift.requestedBy),
          pullRequest: <PullRequestLink pullRequest={shift.pullRequest} />,
        })}
      </p>
      {!isAbandoned && (
        <ol className={styles.steps} aria-label={t('shift.progress.label')}>
          {STEPS.map(step => {
            const reachedAt = shift.steps[step];
            const Icon = reachedAt
              ? RiCheckboxCircleFill
              : RiCheckboxBlankCircleLine;
            return (
              <li
                key={step}
                data-reached={reachedAt !== null}
                aria-current={step === current ? 'step' : undefined}
              >
                <Icon aria-hidden />
                <span>{t(`shift.progress.step.${step}`)}</span>{' '}
                <span className={text.note}>
                  {reachedAt ? (
                    <Age at={reachedAt} />
                  ) : (
                    t('shift.progress.pending')
                  )}
                </span>
              </li>
            );
          })}
        </ol>
      )}
      <p className={text.note} role="status">
        {t(`shift.progress.state.${situation(shift, verdict)}`)}
      </p>
    </div>
  );
}
