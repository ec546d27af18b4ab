// How the queries are sent, and replies refused. What they answer is tested on real Prometheus, in test/lab.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import {
  Agent,
  getGlobalDispatcher,
  interceptors,
  setGlobalDispatcher,
} from 'undici';
import { createPrometheusReader } from './createPrometheusReader';

const WINDOW = { end: 1_000_000, seconds: 300 };
const vector = (value, more = {}) => ({
  status: 'success',
  data: { resultType: 'vector', result: [{ metric: {}, value: [0, value] }] },
  ...more,
});

let received;
let reply;
let url;
const server = createServer(async (request, response) => {
  received.push({
    path: request.url,
    headers: request.headers,
    form: Object.fromEntries(new URLSearchParams(await text(request))),
  });
  const [status, body] =
    request.url === '/token'
      ? [200, { access_token: 'granted', expires_in: 3600 }]
      : reply;
  if (typeof body === 'function') {
    body(response);
  } else if (status) {
    response
      .writeHead(status, { location: '/elsewhere' })
      .end(typeof body === 'string' ? body : JSON.stringify(body));
  }
});

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());
beforeEach(() => {
  received = [];
  reply = [200, vector('1')];
});

it.each([
  [
    /may be partial: store down/,
    200,
    vector('1', { warnings: ['store down'] }),
  ],
  [/may be partial/, 200, vector('1', { isPartial: true })],
  [/holds NaN/, 200, vector('NaN')],
  [/holds \+Inf/, 200, vector('+Inf')],
  [
    /422: too many samples/,
    422,
    { status: 'error', error: 'too many samples' },
  ],
  [/200, and not as Prometheus does/, 200, '<html>Sign in</html>'],
  [/302, and not as Prometheus does/, 302, ''],
  [/refused the credentials/, 403, 'no'],
  [/still starting \(503\)/, 503, 'Service Unavailable'],
  [/did not answer in time. `prometheus.timeout` allows 0.05 s/, undefined, ''],
])('takes no figures from a reply that %s', async (message, status, body) => {
  reply = [status, body];
  await expect(
    createPrometheusReader({ url, timeout: status ? 30 : 0.05 }).query(
      'requests',
      WINDOW,
    ),
  ).rejects.toThrow(message);
});

describe('a reply that stops after many series', () => {
  const begin = value =>
    '{"status":"success","data":{"resultType":"vector","result":['.concat(
      `{"metric":{},"value":[0,"${value}"]},`.repeat(5000),
    );

  it.each([
    ['ends', it => it.end(begin('1')), /not as Prometheus does/],
    ['breaks off', it => it.write(begin('1'), () => it.destroy()), /be read/],
    ['hangs', it => it.write(begin('1')), /did not answer in time/, 0.2],
    ['holds NaN, and hangs', it => it.write(begin('NaN')), /holds NaN/],
  ])('gives none of them if it %s', async (...[, send, message, timeout]) => {
    reply = [200, send];
    await expect(
      createPrometheusReader({ url, timeout }).query('requests', WINDOW),
    ).rejects.toThrow(message);
  });
});

it('fails the queries that wait, once the HTTP client gives up before the timeout', async () => {
  const original = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
  reply = [undefined, ''];
  const reader = createPrometheusReader({ url, timeout: 600 });
  const results = await Promise.allSettled(
    [1, 2, 3].map(() => reader.query('requests', WINDOW)),
  ).finally(() => setGlobalDispatcher(original));

  expect(results.map(it => it.status)).toEqual(Array(3).fill('rejected'));
  expect(received).toHaveLength(2);
});

it('takes a remark on style for no sign of a partial reply', async () => {
  const warnings = ['PromQL info: metric might not be a counter'];
  reply = [200, vector('1', { warnings })];
  expect(await createPrometheusReader({ url }).isMeasured(WINDOW)).toBe(true);
});

it('sends headers and parameters under a path, asks for whole answers, and keeps a matcher a string', async () => {
  await createPrometheusReader({
    url: `${url}/select/0`,
    headers: { 'X-Scope-OrgID': 'acme' },
    params: { dedup: 'true' },
    matchers: { cluster: 'a"} or x{' },
    basicAuth: { username: 'me', password: 'secret' },
  }).query('requests', WINDOW);

  expect(received.at(-1)).toMatchObject({
    path: '/select/0/api/v1/query',
    headers: {
      'x-scope-orgid': 'acme',
      authorization: `Basic ${btoa('me:secret')}`,
    },
    form: {
      time: '1000',
      dedup: 'true',
      partial_response: 'false',
      query: expect.stringContaining('cluster="a\\"} or x{"'),
    },
  });
});

it('reads a token file again for each query', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'token-'));
  const tokenFile = join(folder, 'token');
  const reader = createPrometheusReader({ url, tokenFile });
  for (const token of ['first', 'rotated']) {
    writeFileSync(tokenFile, `${token}\n`);
    await reader.isMeasured(WINDOW);
  }
  rmSync(folder, { recursive: true });

  expect(received.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer first',
    'Bearer rotated',
  ]);
});

it('gets one OAuth2 token for many queries, and another once that is refused', async () => {
  const reader = createPrometheusReader({
    url,
    oauth2: {
      tokenUrl: `${url}/token`,
      clientId: 'id',
      clientSecret: 'secret',
      scopes: ['a', 'b'],
    },
  });
  await Promise.all([reader.isMeasured(WINDOW), reader.isMeasured(WINDOW)]);
  await reader.isMeasured(WINDOW);

  const [grant, ...queries] = received;
  expect(grant.form).toEqual({
    grant_type: 'client_credentials',
    client_id: 'id',
    client_secret: 'secret',
    scope: 'a b',
  });
  expect(queries.map(({ headers }) => headers.authorization)).toEqual(
    Array(3).fill('Bearer granted'),
  );

  reply = [401, 'revoked'];
  await expect(reader.isMeasured(WINDOW)).rejects.toThrow(/refused/);
  reply = [200, vector('1')];
  await reader.isMeasured(WINDOW);
  expect(received.filter(({ path }) => path === '/token')).toHaveLength(2);
});

it('asks for compression unless the reply is about a few apps', async () => {
  const reader = createPrometheusReader({ url });
  for (const anchors of [undefined, Array(51).fill('orders'), ['orders']]) {
    await reader.query('requests', WINDOW, anchors);
  }

  expect(
    received.map(({ headers }) => headers['accept-encoding'].includes('gzip')),
  ).toEqual([true, true, false]);
});

it('asks for no compression if a configured header rules it out', async () => {
  const headers = { 'Accept-Encoding': 'identity', 'User-Agent': 'portal' };
  await createPrometheusReader({ url, headers }).query('requests', WINDOW);

  expect(received[0].headers).toMatchObject({
    'accept-encoding': 'identity',
    'user-agent': 'portal',
  });
});

describe.each([20, 20_000])('a compressed reply of %i series', length => {
  const result = Array.from({ length }, (_, index) => ({
    metric: { parent_name: `app-${index}` },
    value: [0, '1'],
  }));
  const whole = gzipSync(
    JSON.stringify(vector('1', { data: { resultType: 'vector', result } })),
  );
  const half = whole.subarray(0, whole.length / 2);
  function read(send, timeout) {
    reply = [200, it => send(it.setHeader('content-encoding', 'gzip'))];
    return createPrometheusReader({ url, timeout }).query('retries', WINDOW);
  }

  it('is read whole', async () => {
    const rows = await read(it => it.end(whole));
    expect(rows.map(it => it.anchor)).toEqual(
      result.map(it => it.metric.parent_name),
    );
  });

  it.each([
    [
      'ends early',
      it => it.end(whole.subarray(0, -9)),
      /compressed reply is cut short or damaged: unexpected end/,
    ],
    ['breaks off', it => it.write(half, () => it.destroy()), /side closed/],
    ['hangs', it => it.write(half), /did not answer in time/, 0.2],
    [
      'is no gzip',
      it => it.end(whole.subarray(1)),
      /damaged: incorrect header/,
    ],
  ])('gives no figures if it %s', async (...[, send, message, timeout]) => {
    await expect(read(send, timeout)).rejects.toThrow(message);
  });
});

it("follows no redirect, even if the host's dispatcher would", async () => {
  const original = getGlobalDispatcher();
  setGlobalDispatcher(
    new Agent().compose(interceptors.redirect({ maxRedirections: 3 })),
  );
  reply = [307, ''];
  const asked = createPrometheusReader({ url })
    .query('requests', WINDOW)
    .finally(() => setGlobalDispatcher(original));

  await expect(asked).rejects.toThrow(/307, and not as Prometheus does/);
  expect(received).toHaveLength(1);
});
