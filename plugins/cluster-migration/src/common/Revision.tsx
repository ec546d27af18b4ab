import type { DeliveryStatus } from '@cluster-migration/backstage-plugin-common';
import {
  RiCheckLine,
  RiCloseLine,
  RiPauseCircleLine,
  RiQuestionLine,
  RiRefreshLine,
} from '@remixicon/react';
import { useT } from '../translation';
import { type Look, Status } from './Status';
import text from './text.module.css';

const LOOKS: Record<DeliveryStatus['state'], Look> = {
  ready: { tone: 'good', icon: RiCheckLine },
  reconciling: { tone: 'busy', icon: RiRefreshLine },
  failing: { tone: 'bad', icon: RiCloseLine },
  suspended: { tone: 'warn', icon: RiPauseCircleLine },
  unknown: { tone: 'neutral', icon: RiQuestionLine },
};

/** The commit, or else the digest that ends either of Flux's revision spellings. */
function shorten({ commit, revision }: DeliveryStatus): string | undefined {
  return (commit ?? revision?.split(/[:/]/).at(-1))?.slice(0, 7);
}

/** What Flux last applied in one cluster, and its state. When compact, an icon tells the state. */
export function Revision({
  delivery,
  compact,
}: {
  delivery: DeliveryStatus;
  compact?: boolean;
}) {
  const t = useT();
  const state = t(`delivery.${delivery.state}`);
  const short = shorten(delivery);
  const details = [
    state,
    delivery.kustomization,
    delivery.revision,
    delivery.message,
  ];

  return (
    <Status
      {...LOOKS[delivery.state]}
      title={details.filter(Boolean).join('\n')}
    >
      {compact && short ? <span className={text.hidden}>{state}</span> : state}{' '}
      {short && <code>{short}</code>}
    </Status>
  );
}
