import { createHash } from 'node:crypto';

/** A hex digest. It also gives generated names the same look on every run. */
export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
