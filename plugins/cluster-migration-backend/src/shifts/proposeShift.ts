import { ConflictError } from '@backstage/errors';
import type {
  GitHubRepository,
  PullRequest,
  PullRequestText,
} from '@cluster-migration/collector';
import type { ShiftPlan } from './planShift';

export interface Proposal {
  commitMessage: string;
  text: PullRequestText;
  /** Stands on an open pull request while its branch is being replaced. */
  interimText: PullRequestText;
}

const ignoreFailure = () => undefined;

/** A write that fails may still have taken effect, and one that was tried twice is refused as a duplicate. */
async function pointBranch(
  github: GitHubRepository,
  { name, head }: ShiftPlan['branch'],
  commit: string,
): Promise<void> {
  try {
    await (head
      ? github.resetBranch(name, commit)
      : github.createBranch(name, commit));
  } catch (error) {
    if ((await github.headOf(name).catch(ignoreFailure)) !== commit) {
      throw error;
    }
  }
}

async function open(
  github: GitHubRepository,
  branch: string,
  text: PullRequestText,
): Promise<PullRequest> {
  try {
    return await github.openPullRequest(branch, text);
  } catch (error) {
    // If even this cannot be asked, the branch stays. It is harmless, and the next shift takes it over.
    const opened = await github
      .findOpenPullRequest(branch)
      .catch(() => Promise.reject(error));
    if (opened) {
      return opened;
    }
    await github.deleteBranch(branch).catch(ignoreFailure);
    throw error;
  }
}

/**
 * The branch and the description cannot change at once, and a rate limit in between
 * would stop an undo as well. So that a title never names one weight over a diff
 * with another, it names none while the branch moves.
 */
async function update(
  github: GitHubRepository,
  { branch }: ShiftPlan,
  pullRequest: PullRequest,
  commit: string,
  { text, interimText }: Proposal,
): Promise<PullRequest> {
  const { number } = pullRequest;
  try {
    const { state } = await github.describePullRequest(number, interimText);
    if (state !== 'open') {
      throw new ConflictError(
        `Pull request #${number} was ${state} just now. Look at the new diff, then confirm again.`,
      );
    }
    await pointBranch(github, branch, commit);
    return await github.describePullRequest(number, text);
  } catch (error) {
    const undo = async () => {
      if (branch.head && (await github.headOf(branch.name)) === commit) {
        await github.resetBranch(branch.name, branch.head);
      }
      await github.describePullRequest(number, pullRequest.text);
    };
    await undo().catch(ignoreFailure);
    throw error;
  }
}

/**
 * Carries a plan out on GitHub. Where a step fails, the earlier ones are undone as
 * far as GitHub allows, and a second attempt finishes whatever is left.
 */
export async function proposeShift(
  github: GitHubRepository,
  plan: ShiftPlan,
  proposal: Proposal,
): Promise<PullRequest> {
  const { base, file, branch, openPullRequest } = plan;
  const commit = await github.commit(base, {
    path: file.path,
    content: file.after,
    message: proposal.commitMessage,
  });
  if (openPullRequest) {
    return update(github, plan, openPullRequest, commit, proposal);
  }
  await pointBranch(github, branch, commit);
  return open(github, branch.name, proposal.text);
}
