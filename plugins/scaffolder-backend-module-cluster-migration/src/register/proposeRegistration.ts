import { ConflictError } from '@backstage/errors';
import type {
  GitHubContents,
  GitHubRepository,
  PullRequest,
} from '@cluster-migration/collector';
import { appFilePath, type RepositoryFiles } from '@cluster-migration/core';
import type { Wording } from './describeRegistration';

/** A registration that has passed every check. */
export interface Registration {
  app: string;
  base: GitHubContents;
  files: RepositoryFiles;
}

/** The app's one branch, and what an earlier attempt left on it. */
export interface Branch {
  name: string;
  head?: string;
  pullRequest?: PullRequest;
  /** Whether it already holds just these files. */
  isCurrent?: boolean;
}

/** Changes nothing. Throws if the branch holds work that would be lost. */
export async function inspectBranch(
  github: GitHubRepository,
  { app, base, files }: Registration,
): Promise<Branch> {
  // Not below cluster-migration/, where the next segment is a shift's environment.
  const name = `cluster-migration-register/${app}`;
  const head = await github.headOf(name);
  if (!head) return { name };

  const differing: string[] = [];
  for (const [path, text] of files) {
    if ((await github.readFile(path, head)) !== text) differing.push(path);
  }
  const pullRequest = await github.findOpenPullRequest(name);
  if (differing.length === 0 && pullRequest) {
    return { name, head, pullRequest, isCurrent: true };
  }
  if (pullRequest && differing.includes(appFilePath(app))) {
    throw new ConflictError(
      `Pull request #${pullRequest.number} already registers ${app}, with other values. Merge or close it first: ${pullRequest.url}`,
    );
  }
  if (!(await github.holdsOnlyOwnCommits(base.commit.sha, head))) {
    throw new ConflictError(
      `The branch ${name} has commits that were not made here. Merge them or delete the branch, then try again.`,
    );
  }
  return { name, head, pullRequest };
}

/**
 * Opens the pull request, or brings the open one up to date with the team's files.
 * After a failure at any step, another attempt finishes the job.
 */
export async function proposeRegistration(
  github: GitHubRepository,
  registration: Registration,
  branch: Branch,
  { commitMessage, ...text }: Wording,
): Promise<PullRequest> {
  if (!branch.isCurrent) {
    const { base, files } = registration;
    const commit = await github.commitFiles(base, files, commitMessage);
    if (branch.head) await github.resetBranch(branch.name, commit);
    else await createBranch(github, registration, branch.name, commit);
  }
  // GitHub refuses a second pull request: that of a rival task, or of a reply that was lost.
  return (
    branch.pullRequest ??
    github.openPullRequest(branch.name, text).catch(async error => {
      const opened = await github.findOpenPullRequest(branch.name);
      return opened ?? Promise.reject(error);
    })
  );
}

/** A branch that has appeared meanwhile will do, if it registers the app in the same way. */
async function createBranch(
  github: GitHubRepository,
  { app, files }: Registration,
  name: string,
  commit: string,
): Promise<void> {
  try {
    await github.createBranch(name, commit);
  } catch (error) {
    const head = await github.headOf(name);
    if (!head) throw error;
    const path = appFilePath(app);
    if ((await github.readFile(path, head)) !== files.get(path)) {
      throw new ConflictError(
        `Someone else is registering ${app} just now, on the branch ${name}.`,
      );
    }
  }
}
