import type { RenderedCluster } from '../../render/renderClusters';
import type { Diagnostic } from '../Diagnostic';
import { anchorInOutput } from './anchorInOutput';
import { asymmetric } from './asymmetric';
import { indexCluster, type ClusterIndex } from './ClusterIndex';
import { competingRoute } from './competingRoute';
import { hostCollision } from './hostCollision';
import { invalidSplit } from './invalidSplit';
import { loopGuard } from './loopGuard/loopGuard';
import { malformedRoute } from './malformedRoute';
import { missingGrant } from './missingGrant';
import { nameCollision } from './nameCollision';
import { noTimeout } from './noTimeout';
import { serviceProfile } from './serviceProfile';

const RULES: ((cluster: ClusterIndex) => Diagnostic[])[] = [
  anchorInOutput,
  asymmetric,
  competingRoute,
  hostCollision,
  invalidSplit,
  loopGuard,
  malformedRoute,
  missingGrant,
  nameCollision,
  noTimeout,
  serviceProfile,
];

/** Checks one cluster's manifests, rendered and hand-written alike. */
export function checkManifests(rendered: RenderedCluster): Diagnostic[] {
  const cluster = indexCluster(rendered);
  return RULES.flatMap(rule => rule(cluster));
}
