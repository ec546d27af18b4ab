import { gitOperations } from './gitOperations';
import { pullOperations } from './pullOperations';
import { repoOperations } from './repoOperations';

/** Everything that the stand-in serves, by Octokit's name for it. */
export const OPERATIONS = {
  ...gitOperations,
  ...repoOperations,
  ...pullOperations,
};

export type OperationName = keyof typeof OPERATIONS;
