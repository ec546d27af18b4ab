import type { Writable } from 'node:stream';

/** Writes text to a stream whose reader may leave early, as `head` does. The exit code stays the command's. */
export function writerTo(stream: Writable): (text: string) => void {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  return text => void stream.write(text);
}
