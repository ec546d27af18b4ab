import { createGunzip, gunzipSync } from 'node:zlib';
import { request, type Dispatcher, type Headers } from 'undici';
import type { Reply } from './readReply';

/** So many packed bytes hold about half a megabyte, which takes less to unpack than to hand to another thread. */
const FEW_BYTES = 16 * 1024;

/** Each piece is a trip to the thread pool. A larger one would not be a young string to the garbage collector. */
const PIECE_BYTES = 96 * 1024;

/** Even if the host's dispatcher follows them. They would carry the headers, which may be secrets, to another host. */
const NO_REDIRECTS = { maxRedirections: 0 };

interface PostOptions {
  headers: Headers;
  /** Whether to ask for gzip, unless the headers rule that out. */
  compress: boolean;
  dispatcher: Dispatcher | undefined;
  signal: AbortSignal;
}

function unpack(packed: Uint8Array): Reply['body'] {
  return packed.length <= FEW_BYTES
    ? [gunzipSync(packed)]
    : createGunzip({ chunkSize: PIECE_BYTES }).end(packed);
}

/** Posts a form. `fetch` would unpack the reply 16 kB at a time and through web streams, which costs more than parsing it. */
export async function postForm(
  url: string,
  form: Record<string, string>,
  { headers, compress, dispatcher, signal }: PostOptions,
): Promise<Reply> {
  const allowsGzip = headers.get('accept-encoding')?.includes('gzip') ?? true;
  const reply = await request(url, {
    method: 'POST',
    headers: {
      'user-agent': 'cluster-migration',
      accept: '*/*',
      'content-type': 'application/x-www-form-urlencoded',
      ...Object.fromEntries(headers),
      'accept-encoding': compress && allowsGzip ? 'gzip' : 'identity',
    },
    body: String(new URLSearchParams(form)),
    ...NO_REDIRECTS,
    dispatcher,
    signal,
  });
  const isPacked = /gzip/i.test(String(reply.headers['content-encoding']));
  return {
    status: reply.statusCode,
    body: isPacked ? unpack(await reply.body.bytes()) : reply.body,
  };
}
