import type {
  Caller,
  Progress,
  ProgressDay,
  ProgressFigures,
  TeamProgress,
} from '@cluster-migration/backstage-plugin-common';
import type { Time } from '../facts';
import { CLUSTERS, perCluster } from '../names';
import { sumOf } from '../percent';
import type { Evaluation } from '../status';
import { mapInSteps, type Steps } from '../Steps';
import { advanceTracks } from './advanceTracks';
import { dateOf } from './dates';
import { findUnregistered, whyAppsUnknown } from './findUnregistered';
import { oldWorkloadState } from './oldWorkloadState';
import { shareOfRequests, type TrackedApp } from './shareOfRequests';
import { countStages } from './stages';
import type { Tracks } from './Tracks';

/** One day of an environment, in all and by team. */
export interface DaySummary {
  total: ProgressDay;
  teams: TeamProgress[];
}

export interface Summary
  extends
    DaySummary,
    Pick<Progress, 'share' | 'unregistered' | 'oldWorkloads'> {
  tracks: Tracks;
  /** Whether there is a list of apps to count, however old. */
  knowsApps: boolean;
  /** Whether every source that decides a stage could be read. */
  isComplete: boolean;
}

/** By name, and the apps without a team last. */
export function inOrder(teams: Iterable<string | null>): (string | null)[] {
  return [...new Set(teams)].sort((a, b) =>
    a === null || b === null
      ? Number(a === null) - Number(b === null)
      : a.localeCompare(b),
  );
}

function oldWorkloadsOf(
  evaluation: Evaluation,
  apps: readonly TrackedApp[],
): Progress['oldWorkloads'] {
  const found: Progress['oldWorkloads'] = { running: [], unknown: [] };
  const isBlind = evaluation.facts.clusters.old.endpoints.state !== 'known';
  for (const { app } of apps) {
    const state = oldWorkloadState(evaluation, app.name);
    const mayHaveMoved = app.stage === null && (app.desired ?? 100) === 100;
    if (app.stage === 'moved' && state !== 'retired') {
      found[state].push(app.name);
    } else if (app.stage === 'direct' && state === 'running') {
      found.running.push(app.name);
    } else if (app.stage === 'direct' && isBlind) {
      found.unknown.push(app.name);
    } else if (mayHaveMoved && state !== 'retired') {
      found.unknown.push(app.name);
    }
  }
  return found;
}

/** Each workload once, however many apps it calls. */
function* callersIn({ status, callersOf }: Evaluation): Steps<Caller[]> {
  const keyOf = (it: Caller) =>
    [it.cluster, it.namespace, it.kind, it.name].join('/');
  const entries = yield* mapInSteps(status.apps, ({ name }) =>
    callersOf(name).map(it => [keyOf(it), it] as const),
  );
  return [...new Map(entries.flat()).values()];
}

/** Where an environment stands now. */
export function* summarize(
  evaluation: Evaluation,
  previous: Tracks | undefined,
  { ignoreServices, now }: { ignoreServices: readonly string[]; now: Time },
): Steps<Summary> {
  const { facts, status } = evaluation;
  const unregistered = findUnregistered(evaluation, ignoreServices);
  yield;
  const tracks = advanceTracks(previous, evaluation, unregistered, now);
  const trackOf = new Map(tracks.apps);
  const apps = status.apps.map(app => ({ app, track: trackOf.get(app.name) }));
  const callers = yield* callersIn(evaluation);
  yield;
  const appsGap = whyAppsUnknown(evaluation);
  const [metricsGap] = CLUSTERS.flatMap(cluster => {
    const { requests } = facts.clusters[cluster];
    return requests.state === 'known'
      ? []
      : `The ${cluster} cluster's requests cannot be read. ${requests.reason}`;
  });

  function figuresOf(
    some: readonly TrackedApp[],
    theirCallers: readonly Caller[],
    share: number | null,
  ): ProgressFigures {
    const { running, unknown } = oldWorkloadsOf(evaluation, some);
    return {
      stages: countStages(some.map(({ app }) => app)),
      newShare: (appsGap ?? metricsGap) ? null : share,
      legacyCallers: perCluster(cluster =>
        !appsGap && facts.clusters[cluster].callers.state === 'known'
          ? theirCallers.filter(it => it.cluster === cluster).length
          : null,
      ),
      oldWorkloads: appsGap || unknown.length > 0 ? null : running.length,
    };
  }

  const { share, ...covered } = shareOfRequests(
    apps,
    sumOf(tracks.unregistered, ([, { perSecond }]) => perSecond),
  );
  const appsOf = Map.groupBy(apps, ({ app }) => app.team);
  const callersOf = Map.groupBy(callers, ({ team }) => team);
  const noRequests = share === null ? 'No request has been seen.' : undefined;
  return {
    total: {
      date: dateOf(now),
      basis: 'applied',
      ...figuresOf(apps, callers, share),
      unregistered: unregistered.gap ? null : unregistered.names.length,
    },
    teams: inOrder([...appsOf.keys(), ...callersOf.keys()]).map(team => {
      const theirs = appsOf.get(team) ?? [];
      const theirShare = shareOfRequests(theirs).share;
      return {
        team,
        ...figuresOf(theirs, callersOf.get(team) ?? [], theirShare),
      };
    }),
    share: { gap: appsGap ?? metricsGap ?? noRequests, ...covered },
    unregistered,
    oldWorkloads: oldWorkloadsOf(evaluation, apps),
    tracks,
    knowsApps: !appsGap,
    isComplete:
      !appsGap &&
      facts.registry?.state !== 'unavailable' &&
      status.apps.every(({ name }) =>
        CLUSTERS.every(
          cluster =>
            evaluation.factsOf(name)?.clusters[cluster].routing.state !==
            'unknown',
        ),
      ),
  };
}
