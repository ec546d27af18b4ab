// The demo's way in. It is not part of the published package.
export {
  createClusterMigrationPlugin,
  type Simulation,
} from './createClusterMigrationPlugin';
