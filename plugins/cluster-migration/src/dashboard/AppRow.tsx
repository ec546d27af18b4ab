import type {
  AppStatus,
  Cluster,
} from '@cluster-migration/backstage-plugin-common';
import { memo, type ReactNode } from 'react';
import { CallersLink } from '../callers/CallersLink';
import { AppLink } from '../common/AppLink';
import { FindingCode, Findings } from '../common/Findings';
import { formatCount } from '../common/format';
import { Message } from '../common/Message';
import { failingSides, isCritical, needsAttention } from '../common/problems';
import { Revision } from '../common/Revision';
import { SideFigure } from '../common/SideFigure';
import { Split } from '../common/Split';
import table from '../common/Table.module.css';
import text from '../common/text.module.css';
import { LastValue, Percent, Unknown } from '../common/Unknown';
import { VerdictStatus } from '../common/VerdictStatus';
import { CLUSTERS } from '../common/vocabulary';
import { useT } from '../translation';
import styles from './AppTable.module.css';

const FIGURES = ['applied', 'observed'] as const;

function troubleTone(app: AppStatus) {
  if (isCritical(app) || failingSides(app).length > 0) {
    return 'bad';
  }
  return needsAttention(app) ? 'warn' : undefined;
}

/** One line of a cell. Sighted readers get its label from the column's header. */
function Line({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.line}>
      <span className={text.hidden}>{label}</span> {children}
    </div>
  );
}

interface AppRowProps {
  app: AppStatus;
  environment: string;
  explainUnknown: boolean;
  /** Whether to name the findings only, because a row above spells them out. */
  foldFindings: boolean;
  columns: number;
}

/** One app's figures and, beneath them, whatever is wrong with it. */
export const AppRow = memo(
  ({
    app,
    environment,
    explainUnknown,
    foldFindings,
    columns,
  }: AppRowProps) => {
    const t = useT();
    const findings = foldFindings ? [] : app.findings;
    const isExplained =
      findings.length === 0 &&
      (app.verdict === 'diverged' ||
        app.verdict === 'rolling-out' ||
        (app.verdict === 'unknown' && explainUnknown));
    const hasNotes =
      isExplained || findings.length > 0 || failingSides(app).length > 0;
    const perCluster = (
      label: 'side' | 'cluster',
      figure: (cluster: Cluster) => ReactNode,
    ) =>
      CLUSTERS.map(cluster => (
        <Line key={cluster} label={t(`${label}.${cluster}`)}>
          {figure(cluster)}
        </Line>
      ));

    return (
      <tbody data-tone={troubleTone(app)}>
        <tr>
          <th scope="row">
            <div className={text.strong}>
              <AppLink standalone app={app.name} />
            </div>
            <div className={text.note}>{app.team ?? t('noTeam')}</div>
          </th>
          <td>
            <div className={text.figure}>
              <VerdictStatus
                verdict={app.verdict}
                explanation={app.explanation}
              />
            </div>
            {foldFindings &&
              app.findings.map((finding, index) => (
                <div key={index} className={styles.folded}>
                  <FindingCode finding={finding} />
                </div>
              ))}
          </td>
          <td>
            <div className={text.strong}>
              <Percent value={app.desired} gap={app.gaps.desired} />
            </div>
            <LastValue gap={app.gaps.desired} />
            <div className={text.note}>
              {t(`stage.${app.stage ?? 'unknown'}`)}
            </div>
          </td>
          {CLUSTERS.map(cluster => (
            <td key={cluster} className={styles.split}>
              {FIGURES.map(figure => (
                <Line key={figure} label={t(`weight.${figure}`)}>
                  <Split app={app} cluster={cluster} figure={figure} />
                </Line>
              ))}
            </td>
          ))}
          <td className={table.end}>
            {perCluster('side', side => (
              <SideFigure health={app.sides[side]} figure="errorRate" />
            ))}
          </td>
          <td className={table.end}>
            {perCluster('side', side => (
              <SideFigure health={app.sides[side]} figure="latencyMs" />
            ))}
          </td>
          <td className={table.end}>
            {app.callerCount === null ? (
              <Unknown reason={t('dashboard.callersUnknown')} />
            ) : (
              <CallersLink
                environment={environment}
                app={app.name}
                label={t('dashboard.callersOf', {
                  count: app.callerCount,
                  app: app.name,
                })}
              >
                {formatCount(app.callerCount)}
              </CallersLink>
            )}
          </td>
          <td className={styles.revision}>
            {perCluster('cluster', cluster => (
              <Revision delivery={app[cluster].delivery} compact />
            ))}
          </td>
        </tr>
        {hasNotes && (
          <tr>
            <td />
            <td colSpan={columns - 1} className={styles.notes}>
              {isExplained && (
                <p className={text.paragraph}>
                  <Message>{app.explanation}</Message>
                </p>
              )}
              <Findings app={{ ...app, findings }} />
            </td>
          </tr>
        )}
      </tbody>
    );
  },
);
