import { ignoreStatus } from './GitHubError';

type Request<T> = (headers: {
  'if-none-match'?: string;
}) => Promise<{ data: T; headers: { etag?: string } }>;

/** Makes a repeated request conditional. An unchanged reply costs nothing of the rate limit. */
export function conditional<T>(request: Request<T>): () => Promise<T> {
  let latest: Awaited<ReturnType<Request<T>>> | undefined;
  return async () => {
    const cached = latest;
    latest = cached?.headers.etag
      ? ((await request({ 'if-none-match': cached.headers.etag }).catch(
          ignoreStatus(304),
        )) ?? cached)
      : await request({});
    return latest.data;
  };
}
