import type { DiscoveryApi, FetchApi } from '@backstage/core-plugin-api';
import { ResponseError } from '@backstage/errors';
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
import type {
  AppAddress,
  CallerFilter,
  ClusterMigrationApi,
} from './ClusterMigrationApi';
import { RefusalError } from './RefusalError';

// Without a limit, a hung backend would leave old figures on screen as if they were live.
const READ_TIMEOUT_MS = 20_000;
// A shift waits for several calls to GitHub.
const SHIFT_TIMEOUT_MS = 90_000;

const environmentPath = (environment: string) =>
  `/environments/${encodeURIComponent(environment)}`;

const appPath = ({ environment, app }: AppAddress) =>
  `${environmentPath(environment)}/apps/${encodeURIComponent(app)}`;

/** Talks to the plugin's backend as the signed-in user. */
export class ClusterMigrationClient implements ClusterMigrationApi {
  readonly #discoveryApi: DiscoveryApi;
  readonly #fetchApi: FetchApi;

  constructor(deps: { discoveryApi: DiscoveryApi; fetchApi: FetchApi }) {
    this.#discoveryApi = deps.discoveryApi;
    this.#fetchApi = deps.fetchApi;
  }

  getInstallation() {
    return this.#request<Installation>('/installation');
  }

  getViewer() {
    return this.#request<Viewer>('/viewer');
  }

  getEnvironment(environment: string) {
    return this.#request<EnvironmentStatus>(
      `${environmentPath(environment)}/apps`,
    );
  }

  getCallers(environment: string, { app, team }: CallerFilter) {
    const query = new URLSearchParams({
      ...(app && { app }),
      ...(team && { team }),
    });
    return this.#request<CallerList>(
      `${environmentPath(environment)}/callers?${query}`,
    );
  }

  getApp(app: string) {
    return this.#request<AppOverview>(`/apps/${encodeURIComponent(app)}`);
  }

  getHistory(address: AppAddress, range: HistoryRange) {
    return this.#request<AppHistory>(
      `${appPath(address)}/history?range=${range}`,
    );
  }

  previewShift(address: AppAddress, weight: number) {
    return this.#request<ShiftPreview>(
      `${appPath(address)}/shifts/preview?weight=${weight}`,
      { signal: AbortSignal.timeout(SHIFT_TIMEOUT_MS) },
    );
  }

  requestShift(address: AppAddress, request: ShiftRequest) {
    return this.#request<ShiftResult>(`${appPath(address)}/shifts`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(SHIFT_TIMEOUT_MS),
    });
  }

  async #request<T>(path: string, init?: RequestInit): Promise<T> {
    const baseUrl = await this.#discoveryApi.getBaseUrl('cluster-migration');
    const response = await this.#fetchApi.fetch(`${baseUrl}${path}`, {
      signal: AbortSignal.timeout(READ_TIMEOUT_MS),
      ...init,
    });
    if (!response.ok) {
      const { cause } = await ResponseError.fromResponse(response);
      throw new RefusalError(response.status, cause.message);
    }
    return response.json();
  }
}
