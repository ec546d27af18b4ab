import { Button } from '@backstage/ui';
import { RiArrowGoBackLine, RiLockLine } from '@remixicon/react';
import { useState } from 'react';
import type { SectionProps } from '../app/EnvironmentCard';
import { Section } from '../app/Section';
import { formatPercent } from '../common/format';
import { Message } from '../common/Message';
import { Status } from '../common/Status';
import { useT } from '../translation';
import { ShiftControls } from './ShiftControls';
import { ShiftDialog } from './ShiftDialog';
import { ShiftProgress } from './ShiftProgress';

/** The ways to change an app's weight, or why the viewer has none, and the latest shift. */
export function ShiftSection({ detail, steps }: SectionProps) {
  const t = useT();
  const [weight, setWeight] = useState<number>();
  const { shiftAccess, rollbackTo, shift } = detail;

  return (
    <Section
      title={t('shift.title')}
      end={
        shiftAccess.allowed &&
        rollbackTo !== null && (
          <Button
            variant="secondary"
            iconStart={<RiArrowGoBackLine aria-hidden />}
            onPress={() => setWeight(rollbackTo)}
          >
            {t('shift.rollBack', { weight: formatPercent(rollbackTo) })}
          </Button>
        )
      }
    >
      {shiftAccess.allowed ? (
        <ShiftControls detail={detail} steps={steps} onChoose={setWeight} />
      ) : (
        <Status tone="neutral" icon={RiLockLine}>
          <Message>{shiftAccess.reason ?? t('shift.forbidden')}</Message>
        </Status>
      )}
      {shift && <ShiftProgress shift={shift} verdict={detail.verdict} />}
      {weight !== undefined && (
        <ShiftDialog
          detail={detail}
          weight={weight}
          onClose={() => setWeight(undefined)}
        />
      )}
    </Section>
  );
}
