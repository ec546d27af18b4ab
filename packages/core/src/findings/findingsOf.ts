import type { Finding } from '@cluster-migration/backstage-plugin-common';
import type { AppFacts } from '../status/AppFacts';
import { asymmetric } from './asymmetric';
import { fluxStopped } from './fluxStopped';
import { routeNotInEffect } from './routeNotInEffect';
import { routeUnsupported } from './routeUnsupported';
import { trafficDiverges } from './trafficDiverges';
import { weightNotApplied } from './weightNotApplied';

/** Causes come before their consequences. */
const RULES = [
  fluxStopped,
  weightNotApplied,
  routeUnsupported,
  routeNotInEffect,
  asymmetric,
  trafficDiverges,
];

/** Everything that is wrong with an app now. */
export function findingsOf(app: AppFacts): Finding[] {
  return RULES.flatMap(rule => rule(app));
}
