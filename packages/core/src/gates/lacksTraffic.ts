import { joinFacts, valueOf } from '../facts';
import { CLUSTERS } from '../names';
import type { AppFacts } from '../status';
import type { Answers } from '../status/AppFacts';
import { TOLERATED_FAILURES } from '../status/newSideHealth';
import { addAnswers } from '../status/sideHealth';

/** With nothing to compare them with, these shares of 5xx and of 4xx do not pass for a mere lack of traffic. */
const ALARMING = { failures: TOLERATED_FAILURES, clientErrors: 0.5 };

function looksBroken(answers: Answers, reference: Answers): boolean {
  return (['failures', 'clientErrors'] as const).some(outcome => {
    const share = (of: Answers) => of[outcome] / (of.responses || 1);
    return share(answers) > ALARMING[outcome] + share(reference);
  });
}

/** Whether traffic is all that is missing to judge the new side: the metrics are there, and what little they show is not bad. */
export function lacksTraffic({ newSide, clusters }: AppFacts): boolean {
  const isBroken = joinFacts(
    clusters.old.answers,
    clusters.new.answers,
    (a, b) => looksBroken(addAnswers(a.new, b.new), addAnswers(a.old, b.old)),
  );
  return (
    newSide.state === 'unknown' &&
    !newSide.suspect &&
    valueOf(isBroken) === false &&
    CLUSTERS.every(cluster => !clusters[cluster].latencyGap)
  );
}
