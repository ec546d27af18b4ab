import type {
  Cluster,
  Stage,
} from '@cluster-migration/backstage-plugin-common';

/** The clusters, or the sides, in the order in which they are always shown. */
export const CLUSTERS: readonly Cluster[] = ['old', 'new'];

/** A stage, or the lack of one. */
export type StageOrUnknown = Stage | 'unknown';

/** The stages in the order of a move. */
export const STAGES: readonly StageOrUnknown[] = [
  'old-only',
  'shifting',
  'moved',
  'direct',
  'unknown',
];
