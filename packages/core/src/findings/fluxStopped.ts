import { formatRef } from '../names';
import { fluxCommand } from './fluxCommand';
import { inEachCluster } from './Rule';

/** The app's Kustomization or its source is suspended or failing, so not even a rollback would arrive. */
export const fluxStopped = inEachCluster(
  ({ delivery: { culprit } }, { where }) => {
    if (!culprit) {
      return undefined;
    }
    const subject = `${culprit.kind} ${formatRef(culprit)} in ${where}`;
    return culprit.state === 'suspended'
      ? {
          code: 'flux-suspended',
          severity: 'warning',
          message: `${subject} is suspended, so no change of weight reaches that cluster. Run ${fluxCommand('resume', culprit)}.`,
        }
      : {
          code: 'flux-failing',
          severity: 'critical',
          message: `${subject} is failing (${culprit.message}), so a change of weight may not reach that cluster. Mend the cause, then run ${fluxCommand('reconcile', culprit)}.`,
        };
  },
);
