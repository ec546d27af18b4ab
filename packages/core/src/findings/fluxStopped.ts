import { formatRef } from '../names';
import { inEachCluster } from './Rule';

const FLUX_CLI_NOUNS: Partial<Record<string, string>> = {
  OCIRepository: 'source oci',
  GitRepository: 'source git',
};

/** The app's Kustomization or its source is suspended or failing, so not even a rollback would arrive. */
export const fluxStopped = inEachCluster(
  ({ delivery: { culprit } }, { where }) => {
    if (!culprit) {
      return undefined;
    }
    const subject = `${culprit.kind} ${formatRef(culprit)} in ${where}`;
    const target = `${FLUX_CLI_NOUNS[culprit.kind] ?? 'kustomization'} ${culprit.name} -n ${culprit.namespace}`;
    return culprit.state === 'suspended'
      ? {
          code: 'flux-suspended',
          severity: 'warning',
          message: `${subject} is suspended, so no change of weight reaches that cluster. Run \`flux resume ${target}\`.`,
        }
      : {
          code: 'flux-failing',
          severity: 'critical',
          message: `${subject} is failing (${culprit.message}), so a change of weight may not reach that cluster. Mend the cause, then run \`flux reconcile ${target}\`.`,
        };
  },
);
