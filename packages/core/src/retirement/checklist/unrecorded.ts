import type { Obstacle } from '@cluster-migration/backstage-plugin-common';
import { valueOf } from '../../facts';
import { CLUSTERS } from '../../names';
import { indexDecisions } from './indexDecisions';
import { failed, unknown } from './obstacles';
import type { RetirementCase, RetiringApp } from './RetirementCase';

function clustersOf({ unrecorded }: RetiringApp) {
  return CLUSTERS.flatMap(cluster => {
    const found = unrecorded?.[cluster];
    return found ? { ...found, cluster } : [];
  });
}

/**
 * What keeps the old pods where a cluster has no ledger. The platform group may vouch for the
 * past from the pods' own logs, but not for a last window that is unread, or shows requests to them.
 */
export function unrecordedOldSide({
  app,
  decisions,
}: RetirementCase): Obstacle[] {
  const clusters = clustersOf(app);
  const { areOldPodsWaived } = indexDecisions(decisions, app.name);
  const strays = app.findings.filter(({ code }) => code === 'unmeshed-callers');
  return [
    ...clusters.flatMap(({ cluster, traffic }) => {
      if (traffic.state !== 'known') {
        const message = `Traffic in the ${cluster} cluster is unknown: ${traffic.reason}`;
        return unknown('old-side-requests', message);
      }
      const { toOld, unit } = traffic.value;
      const message = `In the last window, the ${cluster} cluster sent the old side ${unit}: ${toOld}.`;
      return toOld > 0 ? failed('old-side-requests', message) : [];
    }),
    ...(app.unrecorded?.old ? strays : []).map(({ summary }) =>
      failed('unmeshed-requests', summary),
    ),
    ...(areOldPodsWaived ? [] : clusters).map(
      ({ cluster, dataPlane }): Obstacle => ({
        ...unknown(
          'no-ledger',
          `The ${cluster} cluster's data plane, \`${dataPlane}\`, keeps no ledger, so nothing shows that the old pods had no request for the quiet period. Check their own logs and open connections: callers inside the cluster follow no weight.`,
        ),
        subjects: [{ type: 'old-pods', cluster: 'old' }],
      }),
    ),
  ];
}

/** What keeps the shim where a cluster has no ledger. Nothing can set this aside. */
export function unrecordedCalls(app: RetiringApp): Obstacle[] {
  return clustersOf(app).flatMap(({ cluster, dataPlane, traffic }) => {
    const { total = 0, unit } = valueOf(traffic) ?? {};
    const called = `In the last window, the ${cluster} cluster's split still had ${unit}: ${total}.`;
    return [
      ...(total > 0 ? [failed('called', called)] : []),
      unknown(
        'no-ledger',
        `The ${cluster} cluster's data plane, \`${dataPlane}\`, keeps no ledger, so nothing can show that the last caller has gone. The shim is never found safe to prune.`,
      ),
    ];
  });
}
