import { valueOf } from '../facts';
import type { AppFacts, Delivery } from '../status/AppFacts';
import { lagOf, type Lag } from '../status/lagOf';
import { fluxCommand } from './fluxCommand';
import { inEachCluster } from './Rule';

const short = (commit: string) => commit.slice(0, 7);

/** Whether Flux has done its part, so that the route itself is at fault. */
function fluxIsDone(
  { kustomization, source, status }: Delivery,
  app: AppFacts,
  { desired }: Lag,
): boolean {
  if (!status.commit || !valueOf(app.isDesiredAt(status.commit))) {
    return false;
  }
  // The last applied revision moves only after health checks pass. Until then a later commit
  // may be live, which after a rollback holds another weight than the ones before and after it.
  const mayBeApplyingAnother =
    source?.revision !== status.revision &&
    (desired.recent || kustomization?.state === 'failing');
  return !mayBeApplyingAnother;
}

/** Where the desired weight is stuck, and what to do. */
function whereStuck(
  { kustomization, source, culprit, status }: Delivery,
  app: AppFacts,
): string {
  if (!kustomization || !status.commit) {
    const why = kustomization
      ? 'Its Kustomization names no applied commit.'
      : status.message;
    return `Whether Flux has applied the change cannot be told. ${why}`;
  }
  const applied = app.isDesiredAt(status.commit);
  if (applied.state !== 'known') {
    return `Whether Flux has applied the change cannot be told. ${applied.reason}`;
  }

  // A suspended or failing object has a finding of its own, with the remedy.
  const nudge = (...flags: string[]) =>
    culprit ? '' : ` Run ${fluxCommand('reconcile', kustomization, ...flags)}.`;
  const fetched = source?.commit
    ? valueOf(app.isDesiredAt(source.commit))
    : undefined;
  if (source?.commit && fetched) {
    return `Flux has fetched it (${short(source.commit)}) but not applied it.${nudge()}`;
  }
  const stillAt = `Flux is at ${short(status.commit)}`;
  if (!source || fetched === undefined) {
    return `${stillAt}.${nudge('--with-source')}`;
  }
  // Only an artifact has to be published first, and a healthy source would have found it.
  return source.kind === 'OCIRepository' && source.state === 'ready'
    ? `${stillAt}, and has found no artifact with the change. Check that CI has published one.${nudge('--with-source')}`
    : `${stillAt}, and has not fetched the change.${nudge('--with-source')}`;
}

/**
 * Applied differs from desired. Whose fault that is goes by the weight at the commit
 * that Flux applied, never by the branch's head, which unrelated commits move.
 */
export const weightNotApplied = inEachCluster(
  ({ delivery }, { app, cluster }) => {
    const lag = lagOf(app, cluster);
    if (!lag) {
      return undefined;
    }
    const { kustomization, status, culprit } = delivery;
    if (kustomization && status.commit && fluxIsDone(delivery, app, lag)) {
      const restore = fluxCommand(
        kustomization.state === 'suspended' ? 'resume' : 'reconcile',
        kustomization,
      );
      return {
        code: 'route-differs',
        severity: 'critical',
        message: `Flux has applied ${short(status.commit)}, which says ${lag.wanted}, yet ${lag.actual}. If the route was edited by hand, ${restore} restores it. If not, the weight does not reach the rendered route.`,
      };
    }
    const isOnItsWay = lag.desired.recent && !culprit;
    const detail = isOnItsWay
      ? 'The change is recent, and on its way.'
      : whereStuck(delivery, app);
    return {
      code: 'flux-behind',
      severity: isOnItsWay ? 'info' : 'warning',
      message: `Git says ${lag.wanted}, but ${lag.actual}. ${detail}`,
    };
  },
);
