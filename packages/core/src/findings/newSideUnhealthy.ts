import { inspectService } from '../kubectl';
import { CLUSTERS } from '../names';
import { weightsFilePath } from '../repository/paths';
import type { Rule } from './Rule';
import { shareOf } from './shareOf';

const ref = { code: 'new-side-unhealthy', cluster: 'new' } as const;

/** The new side answers clearly worse than the old one does or did. */
export const newSideUnhealthy: Rule = ({
  newSide,
  clusters,
  environment,
  registration,
}) => {
  // A rollback ends it at once, whatever the window still holds.
  const isUnused = CLUSTERS.every(
    cluster => shareOf(clusters[cluster].routing, 'new') === 0,
  );
  if (isUnused || newSide.state === 'healthy') {
    return [];
  }
  if (newSide.state === 'unknown') {
    const { missing, reason, isFailing: suspect } = newSide;
    return [{ ...ref, missing, reason, suspect }];
  }
  const { workload } = clusters.new;
  const file = registration?.team
    ? ` in ${weightsFilePath(environment, registration.team)}`
    : '';
  return [
    {
      ...ref,
      severity: 'critical',
      summary: `In ${environment}, the new side's ${newSide.problems.join('; its ')}.`,
      evidence: newSide.evidence,
      remedy: {
        text: `Roll back by lowering the weight${file}, then read the new pods' logs. If only callers in the old cluster suffer, suspect the proxy, the firewall or the way in.`,
        commands: workload ? inspectService(workload) : [],
      },
    },
  ];
};
