import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const { UPSTREAM_DIR = '' } = process.env;

/** A `describe` that is skipped where other projects' CRDs and samples are not at hand. */
export const withUpstream = UPSTREAM_DIR ? describe : describe.skip;

export const readSample = (name: string) =>
  readFileSync(join(UPSTREAM_DIR, 'samples', name), 'utf8');
