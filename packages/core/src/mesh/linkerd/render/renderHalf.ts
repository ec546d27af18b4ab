import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type { App, Manifest } from '../../../repository/model';
import { renderProxy } from './renderProxy';
import { renderService } from './renderService';
import { renderSplits } from './renderSplits';
import { renderWayIntoNew, renderWayIntoOld } from './renderWayIn';

/** One cluster's half of an app's shim, for Linkerd behind Traefik. */
export function renderHalf(
  app: App,
  weight: number,
  cluster: Cluster,
): Manifest[] {
  const shared = [
    ...renderSplits(app, weight, cluster),
    ...renderProxy(app, cluster),
  ];
  // The old anchor is the app's own Service. Flux would adopt it, and later prune it.
  return cluster === 'old'
    ? [...shared, ...renderWayIntoOld(app)]
    : [renderService(app, app.name), ...shared, ...renderWayIntoNew(app)];
}
