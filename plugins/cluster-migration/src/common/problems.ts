import type {
  AppStatus,
  Cluster,
  SideHealth,
} from '@cluster-migration/backstage-plugin-common';
import { CLUSTERS } from './vocabulary';

const HIGH_ERROR_RATE = 2;
const ENOUGH_ERRORS = 3;

/** Whether a side fails often. A stray error or two in light traffic does not count, unless half of it fails. */
export function hasHighErrorRate({
  errorRate,
  responses,
}: SideHealth): boolean {
  if (errorRate === null || errorRate < HIGH_ERROR_RATE) {
    return false;
  }
  return (
    responses === null ||
    errorRate >= 50 ||
    Math.round((responses * errorRate) / 100) >= ENOUGH_ERRORS
  );
}

/** The sides of an app that fail often. The verdict speaks of weights only, and misses them. */
export function failingSides(app: AppStatus): Cluster[] {
  return CLUSTERS.filter(side => hasHighErrorRate(app.sides[side]));
}

/** Whether something is known to be wrong with an app. */
export function needsAttention(app: AppStatus): boolean {
  return (
    app.verdict === 'diverged' ||
    app.findings.some(finding => finding.severity !== 'info') ||
    failingSides(app).length > 0
  );
}

/** Whether an app has diverged or has a critical finding. */
export function isCritical(app: AppStatus): boolean {
  return (
    app.verdict === 'diverged' ||
    app.findings.some(finding => finding.severity === 'critical')
  );
}
