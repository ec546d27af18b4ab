import type { AppOverview } from '@cluster-migration/backstage-plugin-common';
import type { ReactNode } from 'react';
import { SplitLegend } from '../common/SplitLegend';
import { Toolbar } from '../common/Toolbar';
import styles from './AppView.module.css';
import { EnvironmentCard } from './EnvironmentCard';

interface AppViewProps {
  overview: AppOverview;
  /** The weights offered as the next step. */
  steps: number[];
  heading: ReactNode;
}

/** One app, with its environments side by side. */
export function AppView({ overview, steps, heading }: AppViewProps) {
  return (
    <>
      <Toolbar end={<SplitLegend />}>{heading}</Toolbar>
      <div className={styles.environments}>
        {overview.environments.map(detail => (
          <EnvironmentCard
            key={`${detail.name} ${detail.environment}`}
            detail={detail}
            steps={steps}
          />
        ))}
      </div>
    </>
  );
}
