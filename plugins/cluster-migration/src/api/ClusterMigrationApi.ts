import { createApiRef } from '@backstage/core-plugin-api';
import type {
  AppHistory,
  AppOverview,
  CallerList,
  EnvironmentStatus,
  HistoryRange,
  Installation,
  ShiftPreview,
  ShiftRequest,
  ShiftResult,
  Viewer,
} from '@cluster-migration/backstage-plugin-common';

/** One app in one environment. */
export interface AppAddress {
  environment: string;
  app: string;
}

/** Narrows callers to those of one app, or to those that one team runs. */
export interface CallerFilter {
  app?: string;
  team?: string;
}

/** The backend's HTTP API. A refusal rejects with a `RefusalError`. */
export interface ClusterMigrationApi {
  getInstallation(): Promise<Installation>;
  getViewer(): Promise<Viewer>;
  getEnvironment(environment: string): Promise<EnvironmentStatus>;
  getCallers(environment: string, filter: CallerFilter): Promise<CallerList>;
  getApp(app: string): Promise<AppOverview>;
  getHistory(address: AppAddress, range: HistoryRange): Promise<AppHistory>;
  previewShift(address: AppAddress, weight: number): Promise<ShiftPreview>;
  requestShift(
    address: AppAddress,
    request: ShiftRequest,
  ): Promise<ShiftResult>;
}

export const clusterMigrationApiRef = createApiRef<ClusterMigrationApi>({
  id: 'plugin.cluster-migration.client',
});
