import { Button } from '@backstage/ui';
import type { AppDetail } from '@cluster-migration/backstage-plugin-common';
import { formatPercent } from '../common/format';
import { Toolbar } from '../common/Toolbar';
import { useT } from '../translation';
import { FreeWeight } from './FreeWeight';

interface ShiftControlsProps {
  detail: AppDetail;
  steps: number[];
  onChoose: (weight: number) => void;
}

/** The next step, the other steps and a free value. */
export function ShiftControls({
  detail: { desired },
  steps,
  onChoose,
}: ShiftControlsProps) {
  const t = useT();
  const next =
    desired === null ? undefined : steps.find(step => step > desired);

  return (
    <Toolbar>
      {next !== undefined && (
        <Button onPress={() => onChoose(next)}>
          {t('shift.next', { weight: formatPercent(next) })}
        </Button>
      )}
      {steps
        .filter(step => step !== next && step !== desired)
        .map(step => (
          <Button
            key={step}
            variant="secondary"
            aria-label={t('shift.step', { weight: formatPercent(step) })}
            onPress={() => onChoose(step)}
          >
            {formatPercent(step)}
          </Button>
        ))}
      <FreeWeight onChoose={onChoose} />
    </Toolbar>
  );
}
