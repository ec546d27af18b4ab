import type {
  AppOverview,
  Installation,
  Viewer,
} from '@cluster-migration/backstage-plugin-common';
import type { Http } from '../api/createHttp';
import { createAppListReader } from './createAppListReader';

/** The requests that several features share. */
export const statusApi = (http: Http) => ({
  getInstallation: () => http.get<Installation>('/installation'),
  getViewer: () => http.get<Viewer>('/viewer'),
  getEnvironment: createAppListReader(http),
  getApp: (app: string) =>
    http.get<AppOverview>(`/apps/${encodeURIComponent(app)}`),
});
