import type { DiscoveryApi, FetchApi } from '@backstage/core-plugin-api';
import { ResponseError } from '@backstage/errors';
import { createJsonReader } from './createJsonReader';
import { RefusalError } from './RefusalError';

// Without a limit, a hung backend would leave old figures on screen as if they were live.
const TIMEOUT_MS = 20_000;

interface RequestOptions {
  /** A parameter that is `undefined` or empty is left out. */
  query?: Record<string, string | number | undefined>;
  body?: object;
  timeoutMs?: number;
}

interface GetOptions extends Omit<RequestOptions, 'body'> {
  /** A field of the reply that can have megabytes. It is parsed without holding up the page. */
  longList?: string;
}

/** Requests to the plugin's backend, as the signed-in user. A refusal rejects with a `RefusalError`. */
export interface Http {
  get<T>(path: string, options?: GetOptions): Promise<T>;
  post<T>(path: string, options?: RequestOptions): Promise<T>;
  /** The reply byte for byte, to save as a file. */
  getFile(path: string): Promise<Blob>;
}

function searchOf(query: RequestOptions['query'] = {}): string {
  const search = new URLSearchParams(
    Object.entries(query)
      .filter(([, value]) => value !== undefined && value !== '')
      .map(([name, value]) => [name, String(value)]),
  ).toString();
  return search && `?${search}`;
}

/** Makes the requests through Backstage's own APIs. */
export function createHttp(deps: {
  discoveryApi: DiscoveryApi;
  fetchApi: FetchApi;
}): Http {
  const readJson = createJsonReader();

  async function request(
    path: string,
    { query, timeoutMs = TIMEOUT_MS }: RequestOptions,
    init?: RequestInit,
  ): Promise<Response> {
    // No encoding keeps a browser from resolving these, and a team's rollback would become everyone's.
    const dots = path.split('/').find(it => it === '.' || it === '..');
    if (dots) {
      throw new RefusalError(404, `Nothing is named "${dots}".`);
    }
    const baseUrl = await deps.discoveryApi.getBaseUrl('cluster-migration');
    const response = await deps.fetchApi.fetch(
      `${baseUrl}${path}${searchOf(query)}`,
      { ...init, signal: AbortSignal.timeout(timeoutMs) },
    );
    if (!response.ok) {
      const { cause } = await ResponseError.fromResponse(response);
      throw new RefusalError(response.status, cause.message);
    }
    return response;
  }

  return {
    get: <T>(path: string, options: GetOptions = {}) =>
      request(path, options).then(it => readJson<T>(it, options.longList)),
    getFile: path => request(path, {}).then(it => it.blob()),
    post: (path, options = {}) =>
      request(path, options, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(options.body ?? {}),
      }).then(it => it.json()),
  };
}
