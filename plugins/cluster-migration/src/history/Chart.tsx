import type { HistoryPoint } from '@cluster-migration/backstage-plugin-common';
import {
  CartesianGrid,
  Line,
  LineChart,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { formatTime } from '../common/format';
import { Keyed, Legend } from '../common/Legend';
import { Toolbar } from '../common/Toolbar';
import { useT } from '../translation';
import styles from './Chart.module.css';
import type { TimeAxis } from './timeAxis';
import type { Sample } from './toSamples';
import { valueTicks } from './valueTicks';

/** One line of a chart. */
export interface Series {
  label: string;
  mark: keyof typeof STROKES;
  value: (point: HistoryPoint) => number | null;
}

/** As in a split bar, new is the heavier of the two. */
const STROKES = {
  old: { stroke: 'var(--cm-old)', strokeWidth: 1.5, type: 'linear' },
  new: { stroke: 'var(--cm-new)', strokeWidth: 3, type: 'linear' },
  band: {
    stroke: 'var(--cm-band)',
    strokeWidth: 8,
    strokeLinejoin: 'round',
    type: 'stepAfter',
  },
} as const;

const TICK = { fill: 'var(--cm-muted)', fontSize: 11 };

interface ChartProps {
  title: string;
  samples: Sample[];
  series: Series[];
  axis: TimeAxis;
  format: (value: number) => string;
  height: number;
  /** How high the value axis reaches at least, so that noise is not magnified. */
  least: number;
}

const valueAt = (sample: Sample | undefined, series: Series) =>
  sample?.point ? series.value(sample.point) : null;

function Readout({
  sample,
  series,
  format,
}: { sample?: Sample } & Pick<ChartProps, 'series' | 'format'>) {
  const t = useT();

  return sample ? (
    <div className={styles.readout}>
      <strong>{formatTime(sample.time)}</strong>
      {series.map(line => {
        const value = valueAt(sample, line);
        return (
          <div key={line.label}>
            <Keyed mark={line.mark}>{line.label}</Keyed>
            {value === null ? t('history.noValue') : format(value)}
          </div>
        );
      })}
    </div>
  ) : null;
}

/** Lines over time, which break wherever a figure is unknown. */
export function Chart({
  title,
  samples,
  series,
  axis,
  format,
  height,
  least,
}: ChartProps) {
  const ticks = valueTicks(
    series.flatMap(line => samples.map(sample => valueAt(sample, line))),
    least,
  );
  // A value between two breaks makes no line, so it gets a dot.
  const isAlone = (line: Series, index: number) =>
    valueAt(samples[index], line) !== null &&
    valueAt(samples[index - 1], line) === null &&
    valueAt(samples[index + 1], line) === null;

  return (
    <figure className={styles.chart} aria-label={title}>
      <Toolbar end={<Legend entries={series} />}>
        <span className={styles.title}>{title}</span>
      </Toolbar>
      <ResponsiveContainer
        height={height}
        initialDimension={{ width: 440, height }}
      >
        <LineChart
          data={samples}
          margin={{ top: 8, right: 0, bottom: 0, left: 0 }}
          aria-label={title}
        >
          <CartesianGrid vertical={false} stroke="var(--cm-line)" />
          <XAxis
            dataKey="time"
            type="number"
            domain={axis.domain}
            allowDataOverflow
            padding={{ right: 6 }}
            ticks={axis.ticks}
            tickFormatter={axis.format}
            tick={TICK}
            tickLine={false}
            axisLine={false}
            height={20}
          />
          <YAxis
            domain={[0, Math.max(...ticks)]}
            ticks={ticks}

            interval={0}
            tickFormatter={format}
            tick={TICK}
            tickLine={false}
            axisLine={false}
            width={56}
          />
          <Tooltip
            filterNull={false}
            isAnimationActive={false}
            cursor={{ stroke: 'var(--cm-muted)' }}
            wrapperStyle={{ zIndex: 1 }}
            content={({ label }) => (
              <Readout
                sample={samples.find(({ time }) => time === label)}
                series={series}
                format={format}
              />
            )}
          />
          {series.map(line => (
            <Line
              key={line.label}
              {...STROKES[line.mark]}
              name={line.label}
              dataKey={(sample: Sample) => valueAt(sample, line)}
              connectNulls={false}
              isAnimationActive={false}
              activeDot={{ r: 3, strokeWidth: 0 }}
              dot={({ cx, cy, index }) =>
                isAlone(line, index) && (
                  <circle
                    key={index}
                    cx={cx}
                    cy={cy}
                    r={STROKES[line.mark].strokeWidth / 2 + 1}
                    fill={STROKES[line.mark].stroke}
                  />
                )
              }
            />
          ))}
        </LineChart>
      </ResponsiveContainer>
    </figure>
  );
}
