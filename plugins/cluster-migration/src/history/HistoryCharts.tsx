import type {
  HistoryPoint,
  HistoryRange,
} from '@cluster-migration/backstage-plugin-common';
import { memo } from 'react';
import { formatLatency, formatPercent } from '../common/format';
import { CLUSTERS } from '../common/vocabulary';
import { useT } from '../translation';
import { Chart, type Series } from './Chart';
import { timeAxis } from './timeAxis';
import { toSamples } from './toSamples';

// The heavier line goes underneath, so that both show where they agree.
const HEAVIER_FIRST = CLUSTERS.toReversed();

/** Desired against observed, then errors and latency by side, on one time axis. */
export const HistoryCharts = memo(
  ({ points, range }: { points: HistoryPoint[]; range: HistoryRange }) => {
    const t = useT();
    const now = Date.now();
    const shared = {
      samples: toSamples(points, now),
      axis: timeAxis(range, now),
    };
    const bySide = (figure: 'errorRate' | 'latencyMs') =>
      HEAVIER_FIRST.map<Series>(side => ({
        label: t(`side.${side}`),
        mark: side,
        value: point => point.sides[side][figure],
      }));

    return (
      <>
        <Chart
          {...shared}
          title={t('history.weights')}
          height={150}
          least={100}
          format={formatPercent}
          series={[
            {
              label: t('weight.desired'),
              mark: 'band',
              value: point => point.desired,
            },
            ...HEAVIER_FIRST.map<Series>(cluster => ({
              label: t(`history.observedIn.${cluster}`),
              mark: cluster,
              value: point => point.observed[cluster],
            })),
          ]}
        />
        <Chart
          {...shared}
          title={t('history.errors')}
          least={2}
          height={84}
          format={formatPercent}
          series={bySide('errorRate')}
        />
        <Chart
          {...shared}
          title={t('history.latency')}
          least={10}
          height={84}
          format={ms => formatLatency(t, ms)}
          series={bySide('latencyMs')}
        />
      </>
    );
  },
);
