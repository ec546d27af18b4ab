import type {
  AppStatus,
  Caller,
  CallerSplit,
  Dependency,
  EnvironmentStatus,
  Unchecked,
} from '@cluster-migration/backstage-plugin-common';
import { advise } from '../callers/advise';
import { indexRetired } from '../callers/indexRetired';
import type { EnvironmentFacts, SeenCall, Time } from '../facts';
import { countUnchecked } from '../findings/countUnchecked';
import { perCluster } from '../names';
import { finishSteps, type Steps } from '../Steps';
import type { AppFacts } from './AppFacts';
import { nextBaselines, type Baselines } from './baselines';
import { callerSplitsOf } from './callerSplitsOf';
import { completeFacts } from './completeFacts';
import { diagnoseApps, type Diagnoses } from './diagnoseApps';
import type { Directory } from './Directory';
import { indexCommits } from './indexCommits';
import { matchDataPlanes } from './matchDataPlanes';
import type { Rules } from './Rules';
import { sourceStatuses } from './sourceStatuses';

export interface EvaluationInput {
  facts: EnvironmentFacts;
  /** The calls that count as recent. They may reach further back than the facts' window. */
  calls: readonly SeenCall[];
  rules: Rules;
  /** The time at which the facts were gathered. */
  now: Time;
  /** What `nextBaselines` last gave. */
  baselines?: Baselines;
  /**
   * An earlier result, which spares evaluating again the apps that nothing has touched since.
   * What it was made from must not have been changed in place.
   */
  earlier?: Evaluation;
}

/** Everything that follows from one environment's facts. */
export interface Evaluation {
  /** What it was made from. */
  facts: EnvironmentFacts;
  calls: readonly SeenCall[];
  status: EnvironmentStatus;
  directory: Directory;
  app(name: string): AppStatus | undefined;
  /** Whether the old cluster is known to have no pod behind the app's anchor. */
  isOldWorkloadRetired(app: string): boolean;
  /** How old an idle app's errors and latency are. 0 for an app that is kept current. */
  idleMsOf(app: string): number;
  callersOf(app: string): Caller[];
  dependenciesOf(app: string): Dependency[];
  /** The findings that neither hold nor are ruled out. */
  uncheckedOf(app: string): Unchecked[];
  callerSplitsOf(app: string): CallerSplit[];
  /** All that the rules know of an app, the health of its new side included. */
  factsOf(app: string): AppFacts | undefined;
  /** The baselines to keep. An entry that has not changed is the very object that was given. */
  nextBaselines(): Baselines;
}

const workBehind = new WeakMap<Evaluation, Diagnoses>();

/** Turns facts into what the API and the CLI show. */
export function evaluate(input: EvaluationInput): Evaluation {
  return finishSteps(evaluateInSteps(input));
}

/** `evaluate`, for a server that must not block for long. */
export function* evaluateInSteps({
  facts: given,
  calls,
  rules,
  now,
  baselines = {},
  earlier,
}: EvaluationInput): Steps<Evaluation> {
  const facts = matchDataPlanes({
    ...given,
    clusters: completeFacts(given.clusters),
  });
  const diagnoses = yield* diagnoseApps(
    { facts, calls, rules, now, baselines },
    earlier && workBehind.get(earlier),
  );
  const evaluation = present(diagnoses);
  workBehind.set(evaluation, diagnoses);
  return evaluation;
}

function present({
  basis,
  surroundings,
  idleMsOf,
  byApp,
}: Diagnoses): Evaluation {
  const { facts, calls, rules, now, baselines } = basis;
  const { directory, callsTo, dependencies } = surroundings;
  const diagnoses = [...byApp.values()];
  const statusOf = (name: string) => byApp.get(name)?.status;
  const isRetired = indexRetired(facts);
  const isDesiredAt = indexCommits(facts);

  return {
    facts,
    calls,
    status: {
      environment: facts.environment,
      collectedAt: new Date(now).toISOString(),
      windowSeconds: rules.window,
      sources: sourceStatuses(facts),
      unchecked: countUnchecked(
        diagnoses.flatMap(({ unchecked }) => unchecked),
      ),
      apps: diagnoses.map(({ status }) => status),
    },
    directory,
    app: statusOf,
    isOldWorkloadRetired: isRetired,
    idleMsOf,
    uncheckedOf: name => byApp.get(name)?.unchecked ?? [],
    factsOf(name) {
      const app = byApp.get(name)?.app;
      // Rules ask about commits only for an app that lags, so reading one touches no other.
      return app && { ...app, isDesiredAt: isDesiredAt(app.registration) };
    },
    callerSplitsOf: name => callerSplitsOf(byApp.get(name)?.app),
    nextBaselines: () =>
      nextBaselines(baselines, diagnoses, {
        now,
        windowSeconds: rules.window,
      }),

    callersOf(name) {
      const app = statusOf(name);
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
          ...(call.firstSeen && {
            firstSeen: new Date(call.firstSeen).toISOString(),
          }),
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
          const app = statusOf(dependency);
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
