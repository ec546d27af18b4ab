import { GitHubError } from './GitHubError';
import type { GitRepository } from './git/GitRepository';
import { GitError } from './git/runGit';

const BRANCH_PREFIX = 'refs/heads/';

/** `before` is absent when the branch is created, and `after` when it is deleted. */
export interface BranchMove {
  branch: string;
  before?: string;
  after?: string;
}

export const branchRef = (branch: string) => BRANCH_PREFIX + branch;

/** A repository's refs, changed by GitHub's rules. Callers take turns. */
export class Refs {
  constructor(
    private readonly git: GitRepository,
    private readonly defaultBranch: string,
    private readonly onMove: (move: BranchMove) => Promise<void>,
  ) {}

  get(ref: string): Promise<string | undefined> {
    return this.git.resolve(ref);
  }

  async create(ref: string, sha: string): Promise<void> {
    if (!/^refs\/[^/]+\/./.test(ref)) {
      throw new GitHubError(
        422,
        'Reference name must start with "refs/" and have at least two slashes.',
      );
    }
    if ((await this.git.ask(['check-ref-format', ref])) === undefined) {
      throw new GitHubError(422, `${ref} is not a valid ref name.`);
    }
    if (await this.get(ref)) {
      throw new GitHubError(422, 'Reference already exists');
    }
    await this.move(ref, undefined, await this.existingCommit(sha));
  }

  async update(ref: string, sha: string, { force = false } = {}) {
    const before = await this.existingRef(ref);
    const after = await this.existingCommit(sha);
    if (!force && !(await this.git.contains(after, before))) {
      throw new GitHubError(422, 'Update is not a fast forward');
    }
    await this.move(ref, before, after);
  }

  async delete(ref: string): Promise<void> {
    const before = await this.existingRef(ref);
    if (ref === branchRef(this.defaultBranch)) {
      throw new GitHubError(422, 'Cannot delete the default branch');
    }
    await this.move(ref, before, undefined);
  }

  private async existingRef(ref: string): Promise<string> {
    const sha = await this.get(ref);
    if (!sha) {
      throw new GitHubError(422, 'Reference does not exist');
    }
    return sha;
  }

  private async existingCommit(sha: string): Promise<string> {
    if ((await this.git.resolve(sha)) !== sha) {
      throw new GitHubError(422, 'Object does not exist');
    }
    return sha;
  }

  private async move(ref: string, before?: string, after?: string) {
    if (before === after) {
      return;
    }
    try {
      const change = after ? [ref, after] : ['-d', ref];
      await this.git.run(['update-ref', ...change, before ?? '']);
    } catch (error) {
      // Such as `a/b` where there is a branch `a`.
      throw error instanceof GitError
        ? new GitHubError(422, 'Reference update failed')
        : error;
    }
    if (ref.startsWith(BRANCH_PREFIX)) {
      const branch = ref.slice(BRANCH_PREFIX.length);
      await this.onMove({ branch, before, after });
    }
  }
}
