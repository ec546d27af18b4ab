import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually';
import { call, echo, open, startCrossing } from './__testUtils__/startCrossing';

const APPS = {
  orders: { ports: [{ port: 80 }, { port: 81, newPort: 9081 }], timeout: '0s' },
  hasty: { port: 80, timeout: '3s' },
};

let crossing;
let toNew: number;
let toOld: number;
let secondPort: number;
let hasty: number;

beforeAll(async () => {
  crossing = await startCrossing(APPS, ['*.old.test', '*.new.test']);
  const orders = await crossing.proxy('orders-to-new');
  toNew = orders.portFor(80);
  secondPort = orders.portFor(81);
  toOld = (await crossing.proxy('orders-to-old')).portFor(80);
  hasty = (await crossing.proxy('hasty-to-new')).portFor(80);
});
afterEach(() => {
  crossing.app.handle = echo;
});
afterAll(() => crossing?.stop());

const seenBy = async (port, options?, body?) =>
  JSON.parse((await call(port, options, body)).body);

describe('a request', () => {
  it("reaches the right port of the other cluster's workload", async () => {
    const seen = await Promise.all(
      [toNew, secondPort, toOld].map(it => seenBy(it)),
    );
    expect(seen.map(it => it.headers['x-backend'])).toEqual([
      'shop/orders:80',
      'shop/orders:9081',
      'default/orders-local:80',
    ]);
  });

  it.each(['POST', 'PUT', 'PATCH', 'PROPFIND'])(
    'keeps the method %s and its body',
    async method => {
      expect(await seenBy(toNew, { method }, 'héllo')).toMatchObject({
        method,
        body: 'héllo',
      });
    },
  );

  it.each(['/healthz', '/a%2Fb/%C3%A9%20x?q=a+b&q=%26&empty', '//a/./b/../c/'])(
    'keeps the path %s',
    async path => {
      expect((await seenBy(toNew, { path })).url).toBe(path);
    },
  );

  it("keeps its headers, but for a caller's l5d-dst-override", async () => {
    const kept = {
      x_api_key: 'a',
      'x.dotted': 'b',
      cookie: `c=${'d'.repeat(30_000)}`,
      authorization: 'Bearer e',
    };
    const { headers } = await seenBy(toNew, {
      headers: {
        ...kept,
        host: 'orders.default.svc:80',
        'L5d-Dst-Override': 'orders.default.svc:80',
      },
    });
    expect(headers).toMatchObject({
      ...kept,
      host: 'orders.new.test',
      'x-forwarded-host': 'orders.default.svc:80',
    });
    expect(headers).not.toHaveProperty('l5d-dst-override');
  });

  it('keeps the X-Forwarded-Host of an earlier ingress', async () => {
    const headers = { 'x-forwarded-host': 'shop.example.com' };
    expect((await seenBy(toNew, { headers })).headers).toMatchObject(headers);
  });
});

it.each([302, 418, 503])(
  'passes a reply of %d on as it is, once',
  async status => {
    const headers = {
      location: 'https://new_80/next',
      server: 'shop',
      'x-accel-redirect': '/elsewhere',
      'set-cookie': [`a=${'b'.repeat(20_000)}`, 'c=d'],
    };
    crossing.app.handle = jest.fn((_, reply) =>
      reply.writeHead(status, headers).end('mine'),
    );
    expect(await call(toNew)).toMatchObject({ status, headers, body: 'mine' });
    expect(crossing.app.handle).toHaveBeenCalledTimes(1);
  },
);

describe('100 MB', () => {
  const block = randomBytes(2 ** 20 - 4);
  const payload = () =>
    Readable.from(Array(100).keys()).map(index =>
      Buffer.concat([Buffer.from(String(index).padEnd(4)), block]),
    );
  async function digest(stream) {
    const hash = createHash('sha256');
    for await (const chunk of stream) hash.update(chunk);
    return hash.digest('hex');
  }

  it.each([{ 'content-length': 100 * 2 ** 20 }, {}])(
    'goes up intact with the headers %j',
    async headers => {
      crossing.app.handle = async (incoming, reply) =>
        reply.end(await digest(incoming));
      const { outgoing, response } = open(toNew, { method: 'POST', headers });
      payload().pipe(outgoing);
      expect(await text(await response)).toBe(await digest(payload()));
    },
  );

  it('comes down intact', async () => {
    crossing.app.handle = (_, reply) => payload().pipe(reply);
    const { outgoing, response } = open(toNew);
    outgoing.end();
    expect(await digest(await response)).toBe(await digest(payload()));
  });
});

it('buffers neither body: each side sees the first part before the last is sent', async () => {
  const { outgoing, response } = open(toNew, { method: 'POST' });
  const parts: string[] = [];
  let finish;
  crossing.app.handle = (incoming, reply) => {
    incoming.once('data', () => outgoing.end('last'));
    // With a length: nginx would pass a finished chunk on even while it buffers.
    reply.setHeader('content-length', 'firstlast'.length);
    incoming.on('end', () => reply.write('first'));
    finish = () => reply.end('last');
  };
  outgoing.write('first');

  (await response).on('data', part => parts.push(String(part)));
  await eventually(() => expect(parts).toEqual(['first']));
  finish();
  await eventually(() => expect(parts).toEqual(['first', 'last']));
});

describe('with a timeout of 3 s', () => {
  it('waits for a slow reply within it', async () => {
    crossing.app.handle = (_, reply) =>
      setTimeout(() => reply.end('late'), 1000);
    expect(await call(hasty)).toMatchObject({ status: 200, body: 'late' });
  });

  it('answers 504 beyond it, and does not try again', async () => {
    crossing.app.handle = jest.fn();
    expect((await call(hasty)).status).toBe(504);
    expect(crossing.app.handle).toHaveBeenCalledTimes(1);
  });

  it('upgrades to a WebSocket, which may then idle for longer', async () => {
    crossing.app.server.once('upgrade', ({ headers, url }, socket) => {
      const key = `${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
      const accept = createHash('sha1').update(key).digest('base64');
      socket.write(
        `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
      );
      // Answers one short, masked text frame.
      socket.once('data', frame => {
        const said = frame
          .subarray(6)
          .map((byte, i) => byte ^ frame[2 + (i % 4)]);
        const answer = Buffer.from(`${said} at ${url}`);
        socket.end(Buffer.concat([Buffer.from([0x81, answer.length]), answer]));
      });
    });
    const socket = new WebSocket(`ws://127.0.0.1:${hasty}/live?a=1`);
    const outcome = new Promise(resolve => {
      socket.onmessage = event => resolve(event.data);
      socket.onclose = () => resolve('closed');
    });
    await Promise.race([once(socket, 'open'), outcome]);
    await sleep(4000);

    socket.send('hello');
    expect(await outcome).toBe('hello at /live?a=1');
  });
});

describe('x-mig-hop', () => {
  it('is folded into one value', async () => {
    const headers = { 'x-mig-hop': ['new', 'old'] };
    expect((await seenBy(toOld, { headers })).headers['x-mig-hop']).toBe(
      'new, old, new',
    );
  });

  it("shows two crossings in Traefik's metrics", async () => {
    crossing.app.handle = async (incoming, reply) => {
      if (incoming.url === '/back') return echo(incoming, reply);
      const headers = { 'x-mig-hop': incoming.headers['x-mig-hop'] };
      return reply.end((await call(toOld, { path: '/back', headers })).body);
    };
    const twice =
      /^traefik_entrypoint_requests_total\{.*hop="old, new".*\} 1$/m;
    expect(await crossing.traefik.metrics()).not.toMatch(twice);

    expect((await seenBy(toNew)).headers['x-mig-hop']).toBe('old, new');
    await eventually(async () =>
      expect(await crossing.traefik.metrics()).toMatch(twice),
    );
  });
});
