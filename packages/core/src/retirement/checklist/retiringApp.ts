import type {
  AppStatus,
  Cluster,
} from '@cluster-migration/backstage-plugin-common';
import { mapFact, valueOf } from '../../facts';
import { whyRivalHides } from '../../findings/routeOverridden';
import { CLUSTERS, perCluster } from '../../names';
import type { AppFacts } from '../../status/AppFacts';
import type { Evaluation } from '../../status/evaluate';
import { BLINDING_FINDINGS } from './commonObstacles';
import { newSideFaults } from './newSideFaults';
import type { RetiringApp, Unrecorded } from './RetirementCase';
import { gapOf, shimIn, type Evidence } from './shimIn';

/** What retirement needs to know of an app's present state. Undefined if there is no such app. */
export function retiringApp(
  evaluation: Evaluation,
  name: string,
  evidence: Evidence,
): RetiringApp | undefined {
  const [status, facts] = [evaluation.app(name), evaluation.factsOf(name)];
  if (!status || !facts) {
    return undefined;
  }
  // Not the findings' own doubts, which also ask for traffic: here there should be none.
  const doubts = [
    ...CLUSTERS.flatMap(cluster => {
      const { blockers, anchor, enforcer, uncounted } = facts.clusters[cluster];
      return [
        ['route-not-enforced', enforcer && gapOf(enforcer)],
        ['route-not-in-effect', blockers.gap ?? gapOf(anchor) ?? uncounted],
        ['route-overridden', whyRivalHides(facts.clusters[cluster])],
      ] as const;
    }),
    ['ingress-bypass', facts.ingresses.gap] as const,
  ];
  const halves = CLUSTERS.map(cluster =>
    shimIn(cluster, facts, evaluation.facts.clusters[cluster], evidence),
  );
  const backend = valueOf(facts.clusters.old.backends.old);
  const named = valueOf(facts.plaintext);
  return {
    name,
    desired: status.desired,
    direct: facts.registration?.desired.state === 'direct',
    applied: perCluster(cluster => status[cluster].applied),
    findings: status.findings,
    unchecked: doubts.flatMap(([code, reason]) =>
      reason ? { code, reason } : [],
    ),
    exemptPerMinute: facts.registration?.exemptUnmeshed?.requestsPerMinute ?? 0,
    // A dual-stack Service has two endpoints for each pod, which the count by name tells apart.
    oldPods: backend ? (named?.pods ?? backend.pods) : null,
    unmeshedOldPods: named ? named.pods - named.meshedPods : 0,
    shim: {
      objects: halves.flatMap(({ objects }) => objects),
      unchecked: halves.flatMap(({ unchecked }) => unchecked),
    },
    othersNotMoved: evaluation.status.apps.flatMap(other =>
      other.name === name || hasMoved(other) ? [] : other.name,
    ),
    unrecorded: perCluster(cluster => unrecordedIn(cluster, facts)),
    newSideFaults: newSideFaults(facts, status.findings),
    idleLooksUnmeshed: perCluster(
      cluster => facts.clusters[cluster].mesh.idleLooksUnmeshed,
    ),
    frontDoor: facts.clusters.old.mesh.frontDoor?.(name),
  };
}

function hasMoved(app: AppStatus): boolean {
  return (
    app.stage === 'direct' ||
    (app.desired === 100 &&
      !app.findings.some(({ code }) => BLINDING_FINDINGS.includes(code)) &&
      CLUSTERS.every(
        it => app[it].applied === 100 && (app[it].observed ?? 100) === 100,
      ))
  );
}

function unrecordedIn(cluster: Cluster, app: AppFacts): Unrecorded | undefined {
  const { mesh, traffic } = app.clusters[cluster];
  return mesh.ledger
    ? undefined
    : {
        dataPlane: mesh.name,
        traffic: mapFact(traffic, ({ total, toNew, unit = 'requests' }) => ({
          total,
          toOld: total - toNew,
          unit,
        })),
      };
}
