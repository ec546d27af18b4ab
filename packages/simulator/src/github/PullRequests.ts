import { GitHubError } from './GitHubError';
import { mergeTrees } from './git/mergeTrees';
import type { Person } from './git/types';
import type { HostedRepository } from './HostedRepository';
import { GITHUB, TOKEN_OWNER } from './people';
import { branchRef, type BranchMove } from './Refs';

export interface PullRequest {
  number: number;
  /** Its page. */
  url: string;
  title: string;
  body: string | null;
  /** A merged one is `closed`, and has a `merge`. */
  state: 'open' | 'closed';
  /** Both follow their branches while it is open. */
  head: { ref: string; sha: string };
  base: { ref: string; sha: string };
  createdAt: Date;
  updatedAt: Date;
  closedAt?: Date;
  merge?: { sha: string; at: Date };
}

interface NewPullRequest {
  head: string;
  base?: string;
  title: string;
  body?: string | null;
  date?: Date;
}

interface MergeOptions {
  method?: 'merge' | 'squash';
  /** Refuse unless the head is still this commit. */
  sha?: string;
  title?: string;
  message?: string;
  author?: Person;
  date?: Date;
}

const refusal = (message: string) =>
  GitHubError.invalidPullRequest({ code: 'custom', message });

/** A repository's pull requests. One that was handed out does not change: get it again. */
export class PullRequests {
  private readonly pulls = new Map<number, PullRequest>();

  constructor(private readonly repository: HostedRepository) {}

  /** Oldest first. */
  list(): PullRequest[] {
    return [...this.pulls.values()];
  }

  get(number: number): PullRequest {
    const pull = this.pulls.get(number);
    if (!pull) {
      throw GitHubError.notFound();
    }
    return pull;
  }

  open(options: NewPullRequest): Promise<PullRequest> {
    const { turns, defaultBranch, url, now } = this.repository;
    const { head, base = defaultBranch, title, date = now() } = options;
    return turns.take(async () => {
      const ends = await this.checkEnds(head, base);
      const number = this.pulls.size + 1;
      this.pulls.set(number, {
        number,
        url: `${url}/pull/${number}`,
        title,
        body: options.body || null,
        state: 'open',
        ...ends,
        createdAt: date,
        updatedAt: date,
      });
      return this.get(number);
    });
  }

  update(
    number: number,
    changes: Partial<Pick<PullRequest, 'title' | 'body' | 'state'>>,
  ): Promise<PullRequest> {
    return this.repository.turns.take(async () => {
      const pull = this.get(number);
      const { title = pull.title, body = pull.body, state } = changes;
      if (state === 'open' && pull.state === 'closed') {
        await this.reopen(pull);
      } else if (state === 'closed' && pull.state === 'open') {
        this.finish(number);
      }
      return this.change(number, { title, body: body || null });
    });
  }

  close(number: number): Promise<PullRequest> {
    return this.update(number, { state: 'closed' });
  }

  /** Merges three ways, leaves the branch behind, and gives the new commit's SHA. */
  merge(number: number, options: MergeOptions = {}): Promise<string> {
    const { git, refs, turns, owner, now } = this.repository;
    const { method, author = TOKEN_OWNER, date = now() } = options;
    return turns.take(async () => {
      const { state, head, base, title } = this.get(number);
      const tree =
        state === 'open' && (await mergeTrees(git, base.sha, head.sha));
      if (!tree) {
        throw new GitHubError(405, 'Pull Request is not mergeable');
      }
      if (options.sha && options.sha !== head.sha) {
        throw new GitHubError(
          409,
          'Head branch was modified. Review and try the merge again.',
        );
      }

      const isSquash = method === 'squash';
      const [subject, body] = isSquash
        ? [
            `${title} (#${number})`,
            (await git.log(base.sha, head.sha))
              .map(({ message }) => `* ${message}`)
              .join('\n\n'),
          ]
        : [`Merge pull request #${number} from ${owner}/${head.ref}`, title];
      const sha = await git.writeCommit({
        tree,
        parents: isSquash ? [base.sha] : [base.sha, head.sha],
        author: { ...author, date },
        committer: { ...GITHUB, date },
        message: `${options.title ?? subject}\n\n${options.message ?? body}`,
      });
      this.finish(number, { sha, at: date });
      await refs.update(branchRef(base.ref), sha);
      return sha;
    });
  }

  /** Keeps the open ones in step with a branch, as GitHub does after a push. */
  async follow({ branch, after }: BranchMove): Promise<void> {
    const { git, now } = this.repository;
    for (const { number, state, head, base } of this.list()) {
      if (state !== 'open' || ![head.ref, base.ref].includes(branch)) {
        continue;
      }
      if (!after) {
        this.finish(number);
      } else if (branch === head.ref) {
        this.change(number, { head: { ref: branch, sha: after } });
        // Resetting a branch to its base closes the pull request for having no commits.
        if (await git.contains(base.sha, after)) {
          this.finish(number);
        }
      } else if (await git.contains(after, head.sha)) {
        this.finish(number, { sha: after, at: now() });
      } else {
        const { updatedAt } = this.get(number);
        this.change(number, { base: { ref: branch, sha: after }, updatedAt });
      }
    }
  }

  private async reopen({ number, head, base, merge }: PullRequest) {
    if (merge || !(await this.repository.head(head.ref))) {
      const why = merge
        ? 'The pull request cannot be reopened.'
        : `The ${head.ref} branch has been deleted.`;
      throw GitHubError.invalidPullRequest({
        code: 'custom',
        field: 'state',
        message: `state cannot be changed. ${why}`,
      });
    }
    const ends = await this.checkEnds(head.ref, base.ref);
    this.change(number, { ...ends, state: 'open', closedAt: undefined });
  }

  private async checkEnds(headRef: string, baseRef: string) {
    const { git, owner } = this.repository;
    const base = await this.end('base', baseRef);
    const head = await this.end('head', headRef);
    const isDuplicate = this.list().some(
      pull =>
        pull.state === 'open' &&
        pull.head.ref === headRef &&
        pull.base.ref === baseRef,
    );
    if (isDuplicate) {
      throw refusal(`A pull request already exists for ${owner}:${headRef}.`);
    }
    const mergeBase = await git.mergeBase(base.sha, head.sha);
    if (!mergeBase) {
      throw refusal(
        `The ${headRef} branch has no history in common with ${baseRef}`,
      );
    }
    if (mergeBase === head.sha) {
      throw refusal(`No commits between ${baseRef} and ${headRef}`);
    }
    return { head, base };
  }

  private async end(field: 'head' | 'base', ref: string) {
    const sha = await this.repository.head(ref);
    if (!sha) {
      throw GitHubError.invalidPullRequest({ code: 'invalid', field });
    }
    return { ref, sha };
  }

  private finish(number: number, merge?: PullRequest['merge']): void {
    const at = merge?.at ?? this.repository.now();
    this.change(number, {
      state: 'closed',
      closedAt: at,
      updatedAt: at,
      merge,
    });
  }

  private change(number: number, changes: Partial<PullRequest>): PullRequest {
    const updatedAt = this.repository.now();
    this.pulls.set(number, { ...this.get(number), updatedAt, ...changes });
    return this.get(number);
  }
}
