import { once } from 'node:events';
import { createServer } from 'node:net';
import { checkPortIsFree } from './checkPortIsFree';

describe('checkPortIsFree', () => {
  it('refuses a port while it is taken, and does not keep it afterwards', async () => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const port = String(server.address().port);

    await expect(checkPortIsFree('127.0.0.1', port)).rejects.toThrow(
      `Port ${port} is taken`,
    );
    await once(server.close(), 'close');
    await checkPortIsFree('127.0.0.1', port);
    await expect(checkPortIsFree('127.0.0.1', port)).resolves.toBeUndefined();
  });

  it.each(['http', '0', '70000', '80.5'])('refuses %s', async port => {
    await expect(checkPortIsFree('127.0.0.1', port)).rejects.toThrow(
      'PORT must be a number from 1 to 65535',
    );
  });
});
