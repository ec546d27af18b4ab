import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type { Time } from '../../facts';
import { shareOf } from '../../findings/shareOf';
import { CLUSTERS, perCluster } from '../../names';
import type { Evaluation } from '../../status';
import { mapInSteps, type Steps } from '../../Steps';
import { standingOf, type Standing } from '../Gate';
import { servingOf } from './servingOf';
import type { Soak, Soaks } from './Soak';

function advance(standing: Standing, ms: number, now: Time): Soak | undefined {
  const { soak, facts } = standing;
  const before = (cluster: Cluster) =>
    soak?.applied?.[cluster] ?? soak?.levels.at(-1)?.weight ?? 0;
  const applied = perCluster(
    cluster =>
      shareOf(facts.clusters[cluster].routing, 'new') ?? before(cluster),
  );
  const isLowered = CLUSTERS.some(it => applied[it] < before(it));
  const counted = count(standing, isLowered, ms, now);
  return counted && { ...counted, applied };
}

function count(
  standing: Standing,
  isLowered: boolean,
  ms: number,
  now: Time,
): Soak | undefined {
  const { soak } = standing;
  const levels = soak?.levels ?? [];
  const top = levels.at(-1)?.weight ?? 0;
  const serving = servingOf(standing);

  if (serving.state === 'unhealthy') {
    return levels.length === 0 && soak?.restart?.why === 'unhealthy'
      ? soak
      : { levels: [], restart: { at: now, why: 'unhealthy' } };
  }
  // People roll back for reasons that no metric shows, so what went before proves nothing.
  if (isLowered) {
    return { levels: [], restart: { at: now, why: 'lowered' } };
  }
  if (!('weight' in serving) || serving.weight === 0) {
    return soak;
  }
  const { weight, state } = serving;
  if (weight > top) {
    const level = { weight, healthyMs: 0, quietMs: 0 };
    return { ...soak, levels: [...levels, level] };
  }
  return {
    ...soak,
    levels: levels.map(level => ({
      ...level,
      healthyMs: level.healthyMs + (state === 'healthy' ? ms : 0),
      quietMs: level.quietMs + (state === 'quiet' ? ms : 0),
    })),
  };
}

/**
 * Adds the time since the last evaluation to each app's soak, as far as this one's window covers it.
 *
 * @param longestGapMs - The longest pause between two evaluations that is no outage, if longer than the window.
 */
export function* advanceSoaks(
  soaks: Soaks,
  evaluation: Evaluation,
  { now, longestGapMs }: { now: Time; longestGapMs: number },
): Steps<Soaks> {
  const windowMs = evaluation.status.windowSeconds * 1000;
  const gapMs = Math.max(now - (soaks.seenAt ?? now), 0);
  const ms =
    gapMs > Math.max(windowMs, longestGapMs) ? 0 : Math.min(gapMs, windowMs);

  const advanced = yield* mapInSteps(evaluation.status.apps, ({ name }) => {
    const standing = standingOf(evaluation, name, soaks);
    // An idle app is read less often, and one reading vouches for one window.
    const seenMs = evaluation.idleMsOf(name) > windowMs ? 0 : ms;
    const soak = standing && advance(standing, seenMs, now);
    return soak ? [[name, soak] as const] : [];
  });
  // An app that is not listed may be hidden by a source that is down, so it keeps what it has.
  return { seenAt: now, byApp: new Map([...soaks.byApp, ...advanced.flat()]) };
}
