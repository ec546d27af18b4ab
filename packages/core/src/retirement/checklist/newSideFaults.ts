import type {
  Finding,
  Obstacle,
} from '@cluster-migration/backstage-plugin-common';
import { valueOf } from '../../facts';
import { servingOf } from '../../gates/soak/servingOf';
import { CLUSTERS } from '../../names';
import type { AppFacts } from '../../status/AppFacts';
import { TOLERATED_FAILURES } from '../../status/newSideHealth';
import { failed, unknown } from './obstacles';

const CODE = 'gateway-errors';

/** What speaks against the new side now. The ledger is minutes behind, and knows of neither 500s nor missing pods. */
export function newSideFaults(
  facts: AppFacts,
  findings: Finding[],
): Obstacle[] {
  const serving = servingOf({ facts, findings });
  if (serving.state === 'unhealthy') {
    return [failed(CODE, serving.reason)];
  }
  return CLUSTERS.flatMap(cluster => {
    const { answers } = facts.clusters[cluster];
    // Responses that are not measured at all are no fault: nobody may be calling from there any more.
    if (answers.state === 'unavailable') {
      const message = `How the new side answers the ${cluster} cluster is unknown: ${answers.reason}`;
      return unknown(CODE, message);
    }
    const { failures = 0, responses = 0 } = valueOf(answers)?.new ?? {};
    const message = `In the last window, the new side failed ${Math.round(failures)} of the ${cluster} cluster's ${Math.round(responses)} requests.`;
    return failures > responses * TOLERATED_FAILURES
      ? failed(CODE, message)
      : [];
  });
}
