import type {
  AppStatus,
  Finding,
  Unchecked,
} from '@cluster-migration/backstage-plugin-common';
import { mapFact, valueOf } from '../facts';
import { findingsOf } from '../findings/findingsOf';
import { CLUSTERS, perCluster } from '../names';
import { mapInSteps, type Steps } from '../Steps';
import type { AppFacts } from './AppFacts';
import type { Basis } from './Basis';
import { clusterStatus, gapOf } from './clusterStatus';
import { findTouched, type IsTouched } from './findTouched';
import { describeAge, indexAges } from './indexAges';
import { indexAppFacts, type Gathered } from './indexAppFacts';
import { indexLayout } from './indexLayout';
import { indexSurroundings, type Surroundings } from './indexSurroundings';
import { judge } from './judge';
import { sideHealth } from './sideHealth';
import { stageOf } from './stageOf';

interface Diagnosis {
  app: AppFacts;
  findings: Finding[];
  unchecked: Unchecked[];
  /** The status's, less the age of an idle app's figures. */
  explanation: string;
  status: AppStatus;
}

export interface Diagnoses {
  basis: Basis;
  surroundings: Surroundings;
  gathered: Gathered;
  idleMsOf: ReturnType<typeof indexAges>;
  /** In the order of their names. */
  byApp: Map<string, Diagnosis>;
}

function diagnose(
  app: AppFacts,
  { facts, rules }: Basis,
  { directory, callsTo, dependencies }: Surroundings,
): Diagnosis {
  const { findings, unchecked } = findingsOf(app);
  const { verdict, explanation } = judge(app, { findings, unchecked }, rules);
  const entity = directory.entity(app.name);
  const desired = mapFact(app.desired, ({ weight }) => weight);
  const callersKnown = CLUSTERS.every(
    cluster => facts.clusters[cluster].callers.state === 'known',
  );
  const status: AppStatus = {
    name: app.name,
    team: directory.teamOf(app.name),
    entityRef: entity?.entityRef ?? null,
    ownerRef: entity?.ownerRef ?? null,
    stage: stageOf(app),
    desired: valueOf(desired) ?? null,
    ...perCluster(cluster => clusterStatus(app.clusters[cluster])),
    sides: perCluster(side => sideHealth(app, side)),
    verdict,
    explanation,
    callerCount: callsTo.get(app.name)?.length ?? (callersKnown ? 0 : null),
    dependentTeams: dependencies.dependentTeams(app.name),
    findings,
    gaps: { desired: gapOf(desired) },
  };
  return { app, findings, unchecked, explanation, status };
}

function withAge(diagnosis: Diagnosis, idleMs: number): Diagnosis {
  const explanation = diagnosis.explanation + describeAge(idleMs);
  return explanation === diagnosis.status.explanation
    ? diagnosis
    : { ...diagnosis, status: { ...diagnosis.status, explanation } };
}

/** What is still true of earlier diagnoses. */
function stillTrue(earlier: Diagnoses, basis: Basis) {
  const touched = findTouched(earlier.basis, basis);
  if (!touched) {
    return undefined;
  }
  const { surroundings, gathered, byApp } = earlier;
  const butFor = (isTouched: IsTouched) =>
    gathered.apps.filter(({ facts }) => !isTouched(facts));
  return {
    layout: surroundings,
    surroundings: touched.isSwept ? undefined : surroundings,
    gathered: {
      ...gathered,
      apps: butFor(touched.atAll),
      wiredAlike: butFor(touched.inWiring),
    },
    byApp,
  };
}

/** Finds the status of every app. One that nothing has touched since `earlier` keeps the very same. */
export function* diagnoseApps(
  basis: Basis,
  earlier?: Diagnoses,
): Steps<Diagnoses> {
  const { facts, now } = basis;
  const kept = earlier && stillTrue(earlier, basis);
  yield;
  const layout = kept?.layout ?? (yield* indexLayout(facts));
  const surroundings =
    kept?.surroundings ?? (yield* indexSurroundings(basis, layout));
  const gathered = yield* indexAppFacts(basis, surroundings, kept?.gathered);
  const idleMsOf = indexAges(facts, now);
  const entries = yield* mapInSteps(gathered.apps, ({ facts: app }) => {
    const before = kept?.byApp.get(app.name);
    const diagnosis =
      before?.app === app ? before : diagnose(app, basis, surroundings);
    return [app.name, withAge(diagnosis, idleMsOf(app.name))] as const;
  });
  return { basis, surroundings, gathered, idleMsOf, byApp: new Map(entries) };
}
