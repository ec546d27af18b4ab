import type {
  AppDetail,
  HistoryRange,
} from '@cluster-migration/backstage-plugin-common';
import { Section } from '../app/Section';
import { Choice } from '../common/Choice';
import { Loaded } from '../common/Loaded';
import text from '../common/text.module.css';
import { useUrlState } from '../common/useUrlState';
import { useHistoryQuery } from '../data/queries';
import { useT } from '../translation';
import { Events } from './Events';
import { HistoryCharts } from './HistoryCharts';

const RANGES: HistoryRange[] = ['1h', '24h', '7d', '30d', '1y'];

/** An app's timeline. The range is in the URL, so all environments show the same one. */
export function HistorySection({ detail }: { detail: AppDetail }) {
  const t = useT();
  const [params, update] = useUrlState();
  const range =
    RANGES.find(candidate => candidate === params.get('range')) ?? '30d';
  const query = useHistoryQuery(
    { environment: detail.environment, app: detail.name },
    range,
    [
      detail.desired,
      detail.old.applied,
      detail.new.applied,
      detail.shift?.to,
      detail.shift?.state,
    ].join(),
  );

  return (
    <Section
      title={t('history.title')}
      end={
        <Choice
          label={t('history.range.label')}
          options={RANGES.map(id => ({ id, label: t(`history.range.${id}`) }))}
          value={range}
          onChange={chosen => update({ range: chosen })}
        />
      }
    >
      <Loaded query={query}>
        {({ points, events }) => (
          <>
            {points.length > 0 ? (
              <HistoryCharts points={points} range={range} />
            ) : (
              <p className={text.note}>{t('history.none')}</p>
            )}
            {events.length > 0 && <Events events={events} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}
