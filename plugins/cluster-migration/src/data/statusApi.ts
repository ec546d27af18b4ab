import type {
  AppOverview,
  EnvironmentStatus,
  Installation,
  Viewer,
} from '@cluster-migration/backstage-plugin-common';
import type { Http } from '../api/createHttp';
import { environmentPath } from '../api/paths';

/** The requests that several features share. */
export const statusApi = (http: Http) => ({
  getInstallation: () => http.get<Installation>('/installation'),
  getViewer: () => http.get<Viewer>('/viewer'),
  getEnvironment: (environment: string) =>
    http.get<EnvironmentStatus>(`${environmentPath(environment)}/apps`, {
      longList: 'apps',
    }),
  getApp: (app: string) =>
    http.get<AppOverview>(`/apps/${encodeURIComponent(app)}`),
});
