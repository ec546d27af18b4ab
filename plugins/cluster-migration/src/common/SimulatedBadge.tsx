import { Badge } from '@backstage/ui';
import { RiFlaskLine } from '@remixicon/react';
import { useInstallationQuery } from '../data/queries';
import { useT } from '../translation';
import styles from './SimulatedBadge.module.css';

/** Labels the simulator's data. Nothing for real data. */
export function SimulatedBadge() {
  const t = useT();

  return useInstallationQuery().data?.simulated ? (
    <Badge
      className={styles.badge}
      icon={<RiFlaskLine aria-hidden />}
      title={t('simulated.description')}
    >
      {t('simulated.label')}
    </Badge>
  ) : null;
}
