/**
 * The catalog annotation that names an entity's app, where the two names differ.
 * It links pages only: who may shift comes from `migration.yaml`.
 *
 * @public
 */
export const APP_ANNOTATION = 'cluster-migration/app';

/**
 * The signals channel on which a {@link SnapshotSignal} is broadcast.
 *
 * @public
 */
export const SNAPSHOT_CHANNEL = 'cluster-migration:snapshot';

/**
 * Says that an environment has changed. It carries no data: ask the API again.
 *
 * @public
 */
export type SnapshotSignal = { environment: string; version: number };
