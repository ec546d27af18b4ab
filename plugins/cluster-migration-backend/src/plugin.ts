// Apart from the factory, so that the published declarations never reach the
// private packages, which the declaration bundler cannot read.
import { createClusterMigrationPlugin } from './createClusterMigrationPlugin';

/**
 * The Cluster Migration backend: it collects, stores and serves the state of
 * every app, and opens the pull requests that change a weight.
 *
 * @public
 */
export const clusterMigrationPlugin = createClusterMigrationPlugin();
