import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

// Below the range that the system gives to outgoing connections, any of which
// could otherwise take the port while its server starts or restarts.
const FIRST = 20_000;
const LAST = 32_000;
const ATTEMPTS = 100;

const handedOut = new Set<number>();

function canListen(port: number): Promise<boolean> {
  return new Promise(resolve => {
    const server = createServer();
    server.once('error', () => resolve(false));
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
  });
}

/** A loopback port on which nothing listens, and which no earlier call gave. */
export async function findFreePort(): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = randomInt(FIRST, LAST);
    if (!handedOut.has(port)) {
      handedOut.add(port);
      if (await canListen(port)) {
        return port;
      }
    }
  }
  throw new Error(`Found no free loopback port from ${FIRST} to ${LAST}.`);
}
