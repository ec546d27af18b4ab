import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top of the checkout. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Downloaded tools and build stamps. Safe to delete. */
export const cache = join(root, '.cache');

/** The folder that the user typed the command in, which npm leaves. */
export const callerFolder = process.env.INIT_CWD ?? process.cwd();
