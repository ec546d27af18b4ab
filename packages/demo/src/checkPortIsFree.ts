import { once } from 'node:events';
import { createServer } from 'node:net';
import { StartError } from './StartError';

/** Fails at once where the backend would fail only after everything else has started. */
export async function checkPortIsFree(
  host: string | undefined,
  port: string,
): Promise<void> {
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 65535) {
    throw new StartError(
      `PORT must be a number from 1 to 65535, not "${port}".`,
    );
  }
  const server = createServer().listen(Number(port), host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const problem =
      code === 'EADDRINUSE'
        ? 'is taken. Stop what is using it, or set'
        : `cannot be used (${message}). Set`;
    throw new StartError(`Port ${port} ${problem} PORT to another.`);
  }
  await once(server.close(), 'close');
}
