/**
 * The backend of the Cluster Migration plugin.
 *
 * @packageDocumentation
 */

export { clusterMigrationPlugin as default } from './plugin';
