export type { Failure, ReceivedRequest } from './api/RequestMonitor';
export type { Person } from './git/types';
export type {
  BranchMove,
  CommitOptions,
  HostedRepository,
} from './HostedRepository';
export type { PullRequest, PullRequests } from './PullRequests';
export { startGitHub } from './startGitHub';
export type { GitHub, GitHubOptions, RepositoryOptions } from './startGitHub';
