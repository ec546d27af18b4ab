import { readFile } from 'node:fs/promises';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';

/** An API server, and who to be there. */
export interface Connection {
  url: string;
  caFile: string;
  token: string;
}

export interface ApiRequest {
  method?: string;
  path: string;
  contentType?: string;
  body?: unknown;
}

/**
 * Sends one request as it is. The client library would drop the fields that its
 * models lack, and cannot write the status of an arbitrary kind.
 */
export async function sendRequest(
  { url, caFile, token }: Connection,
  { method = 'GET', path, contentType = 'application/json', body }: ApiRequest,
): Promise<{ status: number; body: string }> {
  const options = {
    method,
    ca: await readFile(caFile),
    headers: { authorization: `Bearer ${token}`, 'content-type': contentType },
    signal: AbortSignal.timeout(60_000),
  };
  return new Promise((resolve, reject) => {
    request(url + path, options, response => {
      const status = response.statusCode ?? 0;
      text(response).then(reply => resolve({ status, body: reply }), reject);
    })
      .on('error', reject)
      .end(body === undefined ? undefined : JSON.stringify(body));
  });
}
