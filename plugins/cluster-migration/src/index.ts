/**
 * The dashboard and the entity tab of the Cluster Migration plugin.
 *
 * @packageDocumentation
 */

export { clusterMigrationPlugin as default } from './plugin';
export { clusterMigrationTranslationRef } from './translation';
