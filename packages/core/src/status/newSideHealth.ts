import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { joinFacts } from '../facts';
import { CLUSTERS, otherCluster } from '../names';
import { sumOf } from '../percent';
import { compareLatency, compareRates } from '../statistics/compareAnswers';
import type { Answers, AppClusterFacts, NewSideHealth } from './AppFacts';
import type { Baseline } from './baselines';
import { addAnswers } from './sideHealth';

/** The extra time that never matters, and the least that is excused for a crossing. */
const NEGLIGIBLE_SECONDS = 0.025;
const CROSSING_SECONDS = 0.1;

/** More failures than this are a fault even with no old side to compare with, as at 100. */
export const TOLERATED_FAILURES = 0.05;

interface Input {
  environment: string;
  clusters: Record<Cluster, AppClusterFacts>;
  baseline: Baseline | undefined;
  minRequests: number;
}

/** The old side now, unless it answers so little that the baseline says more. */
function referenceFor(
  cluster: Cluster,
  live: Answers,
  { baseline, minRequests }: Input,
) {
  // Callers that have moved since are compared with what they got before.
  const [stored] = [cluster, otherCluster(cluster)]
    .flatMap(each => baseline?.[each] ?? [])
    .filter(({ responses }) => responses > live.responses)
    .sort(
      (a, b) =>
        Number(b.responses >= minRequests) - Number(a.responses >= minRequests),
    );
  return stored && live.responses < minRequests
    ? { name: "the old side's baseline", answers: stored }
    : { name: 'the old side', answers: live };
}

/** What a crossing costs. In the new cluster it is the old side that crosses, so it shows there. */
function crossingSeconds(
  { answers }: AppClusterFacts,
  minRequests: number,
): number {
  const { old, new: local } = answers.state === 'known' ? answers.value : {};
  const seen =
    old && local && Math.min(old.timed, local.timed) >= minRequests
      ? old.seconds / old.timed - local.seconds / local.timed
      : 0;
  return Math.max(CROSSING_SECONDS, seen);
}

/** Compares the sides as one cluster's callers see them, since both then get the same mix of requests. */
function compareIn(cluster: Cluster, input: Input) {
  const { answers, inflation } = input.clusters[cluster];
  if (answers.state !== 'known' || !answers.value.new.responses) {
    return [];
  }
  const actual = answers.value.new;
  const { name, answers: reference } = referenceFor(
    cluster,
    answers.value.old,
    input,
  );
  if (!reference.responses) {
    return [];
  }
  const allowance =
    cluster === 'old'
      ? crossingSeconds(input.clusters.new, input.minRequests)
      : NEGLIGIBLE_SECONDS;
  const latency = compareLatency(actual, reference, { inflation, allowance });
  return [
    {
      callers: `${input.environment}/${cluster}`,
      against: name,
      comparisons: [
        ...compareRates(actual, reference, inflation),
        ...(latency ? [latency] : []),
      ],
      // Responses vouch for the new side only if all three measures had enough to go by.
      vouched:
        latency && reference.responses >= input.minRequests
          ? actual.responses
          : 0,
    },
  ];
}

/** Whether the new side's 5xx, 4xx or latency is clearly worse than the old side's. */
export function newSideHealth(input: Input): NewSideHealth {
  const views = CLUSTERS.flatMap(cluster => compareIn(cluster, input));
  const all = views.flatMap(({ comparisons, ...view }) =>
    comparisons.map(comparison => ({ ...view, ...comparison })),
  );
  const worse = all.filter(({ result }) => result === 'worse');
  if (worse.length) {
    return {
      state: 'unhealthy',
      problems: [...Map.groupBy(worse, it => it.measure).values()]
        .flatMap(same => same.slice(0, 1))
        .map(
          it =>
            `${it.measure} is ${it.actual} responses to callers in ${it.callers}, against ${it.reference} for ${it.against}`,
        ),
      evidence: worse.map(it => ({
        label: `The ${it.measure} for callers in ${it.callers}`,
        value: `${it.actual} on the new side; ${it.reference} for ${it.against}`,
      })),
    };
  }

  const { old, new: inNew } = input.clusters;
  const answers = joinFacts(old.answers, inNew.answers, (a, b) =>
    addAnswers(a.new, b.new),
  );
  const isSuspect = all.some(({ result }) => result === 'suspect');
  const unknown = (
    missing: 'source' | 'evidence',
    reason: string,
  ): NewSideHealth => ({
    state: 'unknown',
    missing,
    reason,
    ...(isSuspect && { suspect: true }),
  });
  if (answers.state !== 'known') {
    return unknown('source', answers.reason);
  }
  const { responses, failures } = answers.value;
  // No finding, which could start a rollback to an old side that nothing is known of.
  if (
    views.length === 0 &&
    responses >= input.minRequests &&
    failures > responses * TOLERATED_FAILURES
  ) {
    return {
      state: 'unknown',
      missing: 'source',
      reason: `The new side fails over ${100 * TOLERATED_FAILURES}% of its requests, with no old side or stored baseline to compare that with.`,
      isFailing: true,
    };
  }
  const latencyGap = old.latencyGap ?? inNew.latencyGap;
  if (latencyGap) {
    return unknown('source', latencyGap);
  }
  if (responses < input.minRequests) {
    return unknown(
      'evidence',
      `The new side gave fewer than ${input.minRequests} responses in the window.`,
    );
  }
  if (views.length === 0) {
    return unknown(
      'source',
      'The old side gets no requests, and no baseline of it is stored.',
    );
  }
  if (sumOf(views, ({ vouched }) => vouched) < input.minRequests) {
    return unknown(
      'evidence',
      'There is too little to compare with, from the old side or its stored baseline.',
    );
  }
  return isSuspect
    ? unknown(
        'evidence',
        'The new side looks worse, but that may still be chance.',
      )
    : { state: 'healthy' };
}
