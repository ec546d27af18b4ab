import type { Person } from './git/types';

/** Whom the token belongs to. The name is also the login. */
export const TOKEN_OWNER: Person = {
  name: 'cluster-migration',
  email: 'cluster-migration@example.com',
};

/** Who commits a merge. */
export const GITHUB: Person = { name: 'GitHub', email: 'noreply@example.com' };
