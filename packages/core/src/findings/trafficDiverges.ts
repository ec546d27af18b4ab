import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';
import { valueOf } from '../facts';
import { percent } from '../percent';
import { inEachCluster } from './Rule';

/** A share may be off by this much at any volume: counts are extrapolated from scrapes. */
const TOLERANCE = 0.02;

/** Every app is judged at every refresh, so a fluke has to be very rare. */
const SIGNIFICANCE = 1e-6;

/** Whether `toNew` of `total` requests is more than chance explains, when each is drawn at `weight`. */
export function exceedsChance(
  toNew: number,
  total: number,
  weight: number,
): boolean {
  // A side with weight 0 is never chosen, so one request is proof.
  if (weight === 0 || weight === 100) {
    return toNew !== (total * weight) / 100;
  }
  const tooFew = binomialCdf(
    toNew,
    total,
    Math.max(weight / 100 - TOLERANCE, 0),
  );
  const tooMany = binomialCdf(
    total - toNew,
    total,
    Math.max(1 - weight / 100 - TOLERANCE, 0),
  );
  return Math.min(tooFew, tooMany) < SIGNIFICANCE;
}

/** Requests that took a route did not split as the applied weight says. */
export const trafficDiverges = inEachCluster(
  ({ routing, traffic }, { where }) => {
    const counts = valueOf(traffic);
    if (routing.state !== 'split' || !counts || counts.straddles) {
      return undefined;
    }
    const routed = counts.total - counts.unrouted;
    const toNew = Math.min(counts.routedToNew, routed);
    return routed > 0 && exceedsChance(toNew, routed, routing.weight)
      ? {
          code: 'traffic-diverges',
          severity: 'critical',
          message: `${where} applies ${routing.weight}%, but ${percent(toNew, routed)}% of ${routed} requests went to the new side. Look for a side without ready endpoints, or another route on the same Service.`,
        }
      : undefined;
  },
);
