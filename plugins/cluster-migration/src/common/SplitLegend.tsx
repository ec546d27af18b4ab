import { useT } from '../translation';
import { Legend } from './Legend';

/** Explains a split bar. */
export function SplitLegend() {
  const t = useT();

  return (
    <Legend
      entries={[
        { mark: 'new', label: t('side.new') },
        { mark: 'old', label: t('side.old') },
        { mark: 'marker', label: t('weight.desired') },
      ]}
    />
  );
}
