/**
 * Scaffolder actions that create a weights repository and register apps in it.
 *
 * @packageDocumentation
 */

export { clusterMigrationScaffolderModule as default } from './module';
