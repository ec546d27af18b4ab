import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { valueOf } from '../facts';
import { CLUSTERS } from '../names';
import type { AppState, Desired, Routing } from './AppState';

/** A cluster's route is known not to be what Git wants. */
export interface Lag {
  desired: Desired;
  /** Such as "50%" or "direct". */
  wanted: string;
  /** Such as "prod/new applies 10%". */
  actual: string;
}

function differs(routing: Routing, desired: Desired): boolean {
  if (routing.state === 'unknown') {
    return false;
  }
  if (desired.direct) {
    return routing.state !== 'missing';
  }
  return (
    routing.state === 'missing' ||
    (routing.state === 'split' && routing.weight !== desired.weight)
  );
}

function describe(routing: Routing): string {
  if (routing.state === 'split') {
    return `applies ${routing.weight}%`;
  }
  return routing.state === 'missing' ? 'has no route' : 'has a route';
}

export function lagOf(app: AppState, cluster: Cluster): Lag | undefined {
  const desired = valueOf(app.desired);
  const { routing } = app.clusters[cluster];
  return desired && differs(routing, desired)
    ? {
        desired,
        wanted: desired.direct ? 'direct' : `${desired.weight}%`,
        actual: `${app.environment}/${cluster} ${describe(routing)}`,
      }
    : undefined;
}

export function isLagging(app: AppState): boolean {
  return CLUSTERS.some(cluster => lagOf(app, cluster));
}

export function describeLag({ wanted, actual }: Lag): string {
  return `Git says ${wanted}, but ${actual}.`;
}
