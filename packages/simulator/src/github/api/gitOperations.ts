import { z } from 'zod';
import { GitHubError } from '../GitHubError';
import type { GitRepository } from '../git/GitRepository';
import type { TreeChange } from '../git/types';
import { isValidPath, writeTree } from '../git/writeTree';
import { TOKEN_OWNER } from '../people';
import { parseRequest } from './parseRequest';
import { blobReply, commitReply, refReply, treeReply } from './replies/git';
import type { Operation } from './types';

const sha = z.string().regex(/^[0-9a-f]{40}$/, 'a 40-character SHA is needed');
const signature = z.object({
  name: z.string().min(1),
  email: z.string(),
  date: z.coerce.date().optional(),
});
const file = z.object({
  path: z.string(),
  mode: z.enum(['100644', '100755', '120000']),
  type: z.literal('blob').optional(),
});

const newRef = z.object({ ref: z.string(), sha });
const refUpdate = z.object({ sha, force: z.boolean().optional() });
const newTree = z.object({
  base_tree: z.string().optional(),
  tree: z.array(
    z.union([
      file.extend({ content: z.string() }).strict(),
      file.extend({ sha: sha.nullable() }).strict(),
    ]),
  ),
});
const newCommit = z.object({
  message: z.string(),
  tree: sha,
  parents: z.array(sha).default([]),
  author: signature.optional(),
  committer: signature.optional(),
});

function found(value: string | undefined): string {
  if (!value) {
    throw GitHubError.notFound();
  }
  return value;
}

async function checkChange(git: GitRepository, change: TreeChange) {
  if (!isValidPath(change.path)) {
    throw new GitHubError(422, 'tree.path contains a malformed path component');
  }
  if ('sha' in change && change.sha) {
    if (!(await git.resolve(change.sha, 'blob'))) {
      throw new GitHubError(422, `tree.sha ${change.sha} is not a valid blob`);
    }
  }
}

/** The Git database: refs, commits, trees and blobs. */
export const gitOperations = {
  'git.getRef': {
    method: 'get',
    path: '/git/ref/*',
    async handle({ repository, subject }) {
      const ref = `refs/${subject}`;
      const target = await repository.refs.get(ref);
      if (!target && (await repository.branches()).length === 0) {
        throw new GitHubError(409, 'Git Repository is empty.');
      }
      return { body: refReply(repository, ref, found(target)) };
    },
  },

  'git.createRef': {
    method: 'post',
    path: '/git/refs',
    async handle({ repository, body }) {
      const request = parseRequest(newRef, body);
      await repository.refs.create(request.ref, request.sha);
      const reply = refReply(repository, request.ref, request.sha);
      return { status: 201, body: reply };
    },
  },

  'git.updateRef': {
    method: 'patch',
    path: '/git/refs/*',
    async handle({ repository, subject, body }) {
      const request = parseRequest(refUpdate, body);
      await repository.refs.update(`refs/${subject}`, request.sha, request);
      return { body: refReply(repository, `refs/${subject}`, request.sha) };
    },
  },

  'git.deleteRef': {
    method: 'delete',
    path: '/git/refs/*',
    async handle({ repository, subject }) {
      await repository.refs.delete(`refs/${subject}`);
      return { status: 204 };
    },
  },

  'git.getCommit': {
    method: 'get',
    path: '/git/commits/*',
    async handle({ repository, subject }) {
      const { git } = repository;
      const commit = await git.resolve(found(sha.safeParse(subject).data));
      const stored = await git.readCommit(found(commit));
      return { body: commitReply(repository, stored) };
    },
  },

  'git.createCommit': {
    method: 'post',
    path: '/git/commits',
    async handle({ repository, body }) {
      const { git, now } = repository;
      const request = parseRequest(newCommit, body);
      if ((await git.resolve(request.tree, 'tree')) !== request.tree) {
        throw new GitHubError(422, 'Tree SHA does not exist');
      }
      for (const parent of request.parents) {
        if (!(await git.resolve(parent))) {
          throw new GitHubError(
            422,
            'Parent SHA does not exist or is not a commit object',
          );
        }
      }
      const author = { date: now(), ...(request.author ?? TOKEN_OWNER) };
      const committer = { date: now(), ...(request.committer ?? author) };
      const commit = await git.writeCommit({ ...request, author, committer });
      const stored = await git.readCommit(commit);
      return { status: 201, body: commitReply(repository, stored) };
    },
  },

  'git.getTree': {
    method: 'get',
    path: '/git/trees/*',
    async handle({ repository, subject, url }) {
      const { git } = repository;
      const tree = found(await git.resolve(subject, 'tree'));
      // Any value turns it on, even "false".
      const recursive = url.searchParams.has('recursive');
      const entries = await git.readTree(tree, { recursive });
      return { body: treeReply(repository, tree, entries) };
    },
  },

  'git.createTree': {
    method: 'post',
    path: '/git/trees',
    async handle({ repository, body }) {
      const { git } = repository;
      const { base_tree: given, tree: changes } = parseRequest(newTree, body);
      const base = given && (await git.resolve(given, 'tree'));
      if (given && !base) {
        throw new GitHubError(422, 'base_tree is not a valid tree oid');
      }
      for (const change of changes) {
        await checkChange(git, change);
      }
      const tree = await writeTree(git, base, changes);
      const entries = await git.readTree(tree, { recursive: false });
      return { status: 201, body: treeReply(repository, tree, entries) };
    },
  },

  'git.getBlob': {
    method: 'get',
    path: '/git/blobs/*',
    async handle({ repository, subject, wantsRaw }) {
      const blob = found(await repository.git.resolve(subject, 'blob'));
      const content = await repository.git.run(['cat-file', 'blob', blob]);
      return {
        body: wantsRaw ? content : blobReply(repository, blob, content),
      };
    },
  },
} satisfies Record<string, Operation>;
