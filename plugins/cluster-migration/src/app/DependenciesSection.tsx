import type {
  AppDetail,
  Cluster,
  Dependency,
} from '@cluster-migration/backstage-plugin-common';
import { AppLink } from '../common/AppLink';
import { Weight } from '../common/Split';
import text from '../common/text.module.css';
import { CLUSTERS } from '../common/vocabulary';
import { useT } from '../translation';
import { CompactTable } from './CompactTable';
import { Section } from './Section';

function Applied({
  dependency,
  cluster,
}: {
  dependency: Dependency;
  cluster: Cluster;
}) {
  const t = useT();
  const value = dependency.applied[cluster];

  return value === null && dependency.stage === 'direct' ? (
    <span className={text.note}>{t('figure.pruned')}</span>
  ) : (
    <Weight value={value} desired={dependency.desired} />
  );
}

/** Where the apps that this one calls are served from. */
export function DependenciesSection({ detail }: { detail: AppDetail }) {
  const t = useT();
  const title = t('app.dependencies.title');

  return (
    <Section title={title}>
      {detail.dependencies.length === 0 ? (
        <p className={text.note}>{t('app.dependencies.none')}</p>
      ) : (
        <CompactTable
          label={title}
          columns={[
            t('app.dependencies.app'),
            ...CLUSTERS.map(cluster =>
              t(`app.dependencies.applied.${cluster}`),
            ),
          ]}
          rows={detail.dependencies.map(dependency => ({
            key: dependency.name,
            cells: [
              <>
                <AppLink app={dependency.name} />
                <div className={text.note}>
                  {t(`stage.${dependency.stage ?? 'unknown'}`)} ·{' '}
                  {t(`app.dependencies.evidence.${dependency.evidence}`)}
                </div>
              </>,
              ...CLUSTERS.map(cluster => (
                <Applied dependency={dependency} cluster={cluster} />
              )),
            ],
          }))}
        />
      )}
    </Section>
  );
}
