import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Passes requests on to a server unchanged, and lists each as `{ path, body, end }`. */
export async function startTap(target) {
  const requests = [];
  let admits = () => true;
  const server = createServer(async (incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    const body = await buffer(incoming).catch(() => '');
    const entry = { path, body: String(body) };
    if (!(await admits(entry))) {
      outgoing.writeHead(422).end();
      return;
    }
    requests.push(entry);
    outgoing.on('close', () => (entry.end = Date.now()));
    request(target + path, { method, headers }, reply =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    )
      .on('error', () => outgoing.destroy())
      .end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** From now on, each request waits for `decide`. If that gives false, it fails and is not listed. */
    guard: (decide = () => true) => (admits = decide),
    stop: () => new Promise(done => server.close(done).closeAllConnections()),
  };
}
