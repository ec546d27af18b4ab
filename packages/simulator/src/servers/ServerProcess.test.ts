import { answersOk } from './answersOk';
import { findFreePort } from './findFreePort';
import { ServerProcess } from './ServerProcess';

const never = async () => false;
const script = (code, options?) =>
  new ServerProcess({
    command: process.execPath,
    args: ['-e', code],
    isReady: never,
    ...options,
  });

describe('ServerProcess', () => {
  it('starts, stops and starts again', async () => {
    const port = await findFreePort();
    const isReady = () => answersOk(`http://127.0.0.1:${port}`);
    const server = script(
      `http.createServer((_, r) => r.end()).listen(${port}, '127.0.0.1')`,
      { isReady },
    );
    try {
      await server.start();
      await server.stop();
      await expect(isReady()).rejects.toThrow('fetch failed');
      await server.start();
      expect(await isReady()).toBe(true);
    } finally {
      await server.stop();
    }
  }, 30_000);

  it('gives the end of the log when the program exits', async () => {
    await expect(
      script('console.error("no such flag"); process.exit(3)').start(),
    ).rejects.toThrow(/exit code 3\.\n.*\nno such flag/);
  });

  it('ends a program that is never ready', async () => {
    const server = script('setInterval(() => {}, 1000)', { timeoutMs: 200 });
    const starting = server.start();
    const { pid } = server;
    await expect(starting).rejects.toThrow('was not ready after 0.2 s');
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });

  it('says when the program is missing', async () => {
    await expect(
      script('', { command: 'no-such-server' }).start(),
    ).rejects.toThrow('no-such-server is not on PATH.');
  });
});
