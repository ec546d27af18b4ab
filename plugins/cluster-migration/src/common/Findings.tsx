import type {
  AppStatus,
  Finding,
} from '@cluster-migration/backstage-plugin-common';
import {
  RiAlertFill,
  RiErrorWarningFill,
  RiInformationLine,
} from '@remixicon/react';
import type { ReactNode } from 'react';
import { useT } from '../translation';
import styles from './Findings.module.css';
import { formatPercent } from './format';
import { Message } from './Message';
import { failingSides } from './problems';
import { type Look, Status } from './Status';

const LOOKS: Record<Finding['severity'], Look> = {
  critical: { tone: 'bad', icon: RiAlertFill },
  warning: { tone: 'warn', icon: RiErrorWarningFill },
  info: { tone: 'neutral', icon: RiInformationLine },
};

function Item(props: {
  severity: Finding['severity'];
  label: string;
  children: ReactNode;
}) {
  const t = useT();

  return (
    <li className={styles.finding}>
      <Status
        {...LOOKS[props.severity]}
        title={t(`severity.${props.severity}`)}
      >
        <strong>{props.label}</strong>{' '}
        <span className={styles.message}>{props.children}</span>
      </Status>
    </li>
  );
}

/** An app's findings, followed by a high error rate on either side. Nothing if it has neither. */
export function Findings({ app }: { app: AppStatus }) {
  const t = useT();
  const sides = failingSides(app);

  if (app.findings.length + sides.length === 0) {
    return null;
  }
  return (
    <ul className={styles.findings}>
      {app.findings.map(({ code, severity, message }, index) => (
        <Item key={index} severity={severity} label={code}>
          <Message>{message}</Message>
        </Item>
      ))}
      {sides.map(side => (
        <Item key={side} severity="critical" label={t('figure.highErrorRate')}>
          {t(`figure.highErrors.${side}`, {
            rate: formatPercent(app.sides[side].errorRate ?? NaN),
          })}
        </Item>
      ))}
    </ul>
  );
}

/** A finding by its code alone. Its message shows on hover. */
export function FindingCode({ finding }: { finding: Finding }) {
  return (
    <Status {...LOOKS[finding.severity]} title={finding.message}>
      {finding.code}
    </Status>
  );
}
