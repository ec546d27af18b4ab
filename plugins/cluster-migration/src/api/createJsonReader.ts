import { parseInPieces } from './parseInPieces';
import { readInPieces } from './readInPieces';

/**
 * Reads JSON replies. One whose ETag says that it is unchanged gives the same object as before, so
 * that megabytes are not parsed, sorted and drawn again at every poll.
 */
export function createJsonReader() {
  // Weakly, since it is for the cache of queries to say how long a reply is kept.
  const latest = new Map<string, { etag: string; body: WeakRef<object> }>();

  return async <T>(response: Response, longList?: string): Promise<T> => {
    const etag = response.headers.get('etag');
    const known = latest.get(response.url);
    const unchanged = known?.etag === etag && known.body.deref();
    if (unchanged) {
      await response.body?.cancel();
      return unchanged as T;
    }
    // A host's own `fetchApi` may give no stream.
    const body =
      longList && response.body?.getReader
        ? await parseInPieces(readInPieces(response.body), longList)
        : await response.json();
    for (const [url, entry] of latest) {
      if (!entry.body.deref()) {
        latest.delete(url);
      }
    }
    if (etag && typeof body === 'object' && body !== null) {
      latest.set(response.url, { etag, body: new WeakRef(body) });
    }
    return body;
  };
}
