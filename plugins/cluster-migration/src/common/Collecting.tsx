import { RiHourglassLine } from '@remixicon/react';
import { useT } from '../translation';
import { EmptyState } from './EmptyState';

/** Stands in for an environment that has not been read yet. */
export function Collecting({ environment }: { environment: string }) {
  const t = useT();

  return (
    <EmptyState icon={RiHourglassLine} title={t('collecting.title')}>
      {t('collecting.description', { environment })}
    </EmptyState>
  );
}
