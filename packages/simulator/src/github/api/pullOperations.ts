import { z } from 'zod';
import { GitHubError } from '../GitHubError';
import { paginate } from './paginate';
import { parseRequest } from './parseRequest';
import { pullReply, pullSummaryReply } from './replies/pull';
import type { Operation, Schema } from './types';

const LONGEST_BODY = 65_536;

const listQuery = z.object({
  state: z.enum(['open', 'closed', 'all']).default('open'),
  head: z.string().optional(),
  base: z.string().optional(),
  sort: z.string().default('created'),
  direction: z.enum(['asc', 'desc']).optional(),
});
const newPull = z.object({
  title: z.string().min(1),
  head: z.string(),
  base: z.string(),
  body: z.string().nullish(),
});
const pullUpdate = z.object({
  title: z.string().min(1).optional(),
  body: z.string().nullish(),
  state: z.enum(['open', 'closed']).optional(),
});
const mergeRequest = z.object({
  commit_title: z.string().optional(),
  commit_message: z.string().optional(),
  sha: z.string().optional(),
  merge_method: z.enum(['merge', 'squash', 'rebase']).optional(),
});

function checkLength({ body }: { body?: string | null }): void {
  if (body && body.length > LONGEST_BODY) {
    throw GitHubError.invalidPullRequest({
      code: 'custom',
      field: 'body',
      message: `body is too long (maximum is ${LONGEST_BODY} characters)`,
    });
  }
}

/** Pull requests between branches of one repository. */
export const pullOperations = {
  'pulls.list': {
    method: 'get',
    path: '/pulls',
    async handle({ repository, url }) {
      const { state, head, base, sort, direction } = parseRequest(
        listQuery,
        Object.fromEntries(url.searchParams),
      );
      // GitHub ignores a head that is not written `owner:branch`.
      const label = head?.includes(':') ? head : undefined;
      const pulls = repository.pulls
        .list()
        .filter(pull => state === 'all' || pull.state === state)
        .filter(pull => !base || pull.base.ref === base)
        .filter(
          pull => !label || `${repository.owner}:${pull.head.ref}` === label,
        );
      const key = sort === 'updated' ? 'updatedAt' : 'createdAt';
      pulls.sort((a, b) => a[key].getTime() - b[key].getTime());
      if (direction ? direction === 'desc' : sort === 'created') {
        pulls.reverse();
      }
      const { items, headers } = paginate(pulls, url);
      const body = items.map(pull => pullSummaryReply(repository, pull));
      return { headers, body };
    },
  },

  'pulls.get': {
    method: 'get',
    path: '/pulls/*',
    async handle({ repository, subject }) {
      const pull = repository.pulls.get(Number(subject));
      return { body: await pullReply(repository, pull) };
    },
  },

  'pulls.create': {
    method: 'post',
    path: '/pulls',
    async handle({ repository, body }) {
      const request = parseRequest(newPull, body);
      checkLength(request);
      const head = request.head.replace(`${repository.owner}:`, '');
      const pull = await repository.pulls.open({ ...request, head });
      return { status: 201, body: await pullReply(repository, pull) };
    },
  },

  'pulls.update': {
    method: 'patch',
    path: '/pulls/*',
    async handle({ repository, subject, body }) {
      const request = parseRequest(pullUpdate, body);
      checkLength(request);
      const pull = await repository.pulls.update(Number(subject), request);
      return { body: await pullReply(repository, pull) };
    },
  },

  'pulls.merge': {
    method: 'put',
    path: '/pulls/*/merge',
    async handle({ repository, subject, body }) {
      const request = parseRequest(mergeRequest, body);
      if (request.merge_method === 'rebase') {
        throw new GitHubError(
          405,
          'Rebase merges are not allowed on this repository.',
        );
      }
      const result: Schema<'pull-request-merge-result'> = {
        sha: await repository.pulls.merge(Number(subject), {
          method: request.merge_method,
          sha: request.sha,
          title: request.commit_title,
          message: request.commit_message,
        }),
        merged: true,
        message: 'Pull Request successfully merged',
      };
      return { body: result };
    },
  },
} satisfies Record<string, Operation>;
