import type {
  AppStatus,
  Caller,
  Dependency,
  EnvironmentStatus,
} from '@cluster-migration/backstage-plugin-common';
import { advise } from '../callers/advise';
import { indexDependencies } from '../callers/indexDependencies';
import { indexRetired } from '../callers/indexRetired';
import {
  mapFact,
  valueOf,
  type EnvironmentFacts,
  type SeenCall,
  type Time,
} from '../facts';
import { findingsOf } from '../findings';
import { CLUSTERS, perCluster } from '../names';
import { clusterStatus, gapOf } from './clusterStatus';
import { Directory } from './Directory';
import { indexApps } from './indexApps';
import { indexSideHealth } from './indexSideHealth';
import { judge } from './judge';
import type { Rules } from './Rules';
import { sourceStatuses } from './sourceStatuses';
import { stageOf } from './stageOf';

export interface EvaluationInput {
  facts: EnvironmentFacts;
  /** The calls that count as recent. They may reach further back than the facts' window. */
  calls: readonly SeenCall[];
  rules: Rules;
  /** The time at which the facts were gathered. */
  now: Time;
}

/** Everything that follows from one environment's facts. */
export interface Evaluation {
  status: EnvironmentStatus;
  directory: Directory;
  app(name: string): AppStatus | undefined;
  /** Whether the old cluster is known to have no pod behind the app's anchor. */
  isOldWorkloadRetired(app: string): boolean;
  callersOf(app: string): Caller[];
  dependenciesOf(app: string): Dependency[];
}

/** Turns facts into what the API and the CLI show. */
export function evaluate({
  facts,
  calls,
  rules,
  now,
}: EvaluationInput): Evaluation {
  const directory = new Directory(facts);
  const appFacts = indexApps(facts, rules, now);
  const healthOf = indexSideHealth(facts);
  const isRetired = indexRetired(facts);
  const callsTo = Map.groupBy(calls, ({ app }) => app);
  const dependencies = indexDependencies(
    appFacts.map(({ name }) => name),
    calls,
    directory,
  );
  const callersKnown = CLUSTERS.every(
    cluster => facts.clusters[cluster].callers.state === 'known',
  );

  const apps = appFacts.map((app): AppStatus => {
    const entity = directory.entity(app.name);
    const desired = mapFact(app.desired, ({ weight }) => weight);
    const findings = findingsOf(app);
    return {
      name: app.name,
      team: directory.teamOf(app.name),
      entityRef: entity?.entityRef ?? null,
      ownerRef: entity?.ownerRef ?? null,
      stage: stageOf(app),
      desired: valueOf(desired) ?? null,
      ...perCluster(cluster => clusterStatus(app.clusters[cluster])),
      sides: perCluster(side => healthOf(app, side)),
      ...judge(app, findings, rules),
      callerCount: callsTo.get(app.name)?.length ?? (callersKnown ? 0 : null),
      dependentTeams: dependencies.dependentTeams(app.name),
      findings,
      gaps: { desired: gapOf(desired) },
    };
  });
  const byName = new Map(apps.map(app => [app.name, app]));

  return {
    status: {
      environment: facts.environment,
      collectedAt: new Date(now).toISOString(),
      windowSeconds: rules.window,
      sources: sourceStatuses(facts),
      apps,
    },
    directory,
    app: name => byName.get(name),
    isOldWorkloadRetired: isRetired,

    callersOf(name) {
      const app = byName.get(name);
      if (!app) {
        return [];
      }
      const registration = directory.registration(name);
      const called = {
        ...app,
        direct: registration?.desired.state === 'direct',
        service: registration?.service ?? null,
        oldWorkloadRetired: isRetired(name),
      };
      return (callsTo.get(name) ?? [])
        .map(call => ({
          app: name,
          cluster: call.cluster,
          ...call.caller,
          team: directory.teamOfCaller(call),
          lastSeen: new Date(call.lastSeen).toISOString(),
          advice: advise(called, call.cluster),
        }))
        .sort(
          (a, b) =>
            a.name.localeCompare(b.name) || b.cluster.localeCompare(a.cluster),
        );
    },

    dependenciesOf: name =>
      [...dependencies.evidenceOfDependencies(name)]
        .flatMap(([dependency, evidence]) => {
          const app = byName.get(dependency);
          return app
            ? [
                {
                  name: dependency,
                  evidence,
                  stage: app.stage,
                  desired: app.desired,
                  applied: perCluster(cluster => app[cluster].applied),
                },
              ]
            : [];
        })
        .sort((a, b) => a.name.localeCompare(b.name)),
  };
}
