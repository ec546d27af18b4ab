import { z } from 'zod';
import type { HostedRepository } from '../HostedRepository';
import { parseRequest } from './parseRequest';
import { accountReply } from './replies/account';
import { repositoryReply } from './replies/repository';
import type { FindRepository, Operation, Reply } from './types';

/** The stand-in's one organisation: the owner of the repository that it started with. */
export interface Organisation {
  first: HostedRepository;
  createRepository(name: string): Promise<HostedRepository>;
}

interface Call {
  organisation: Organisation;
  find: FindRepository;
  params: Record<string, string>;
  body: unknown;
}

interface OrganisationOperation {
  method: Operation['method'];
  /** From the top of the API. Its `org` has been checked. */
  path: string;
  handle(call: Call): Promise<Reply>;
}

const newRepository = z.object({ name: z.string() });
const grant = z.object({
  permission: z.enum(['pull', 'triage', 'push', 'maintain', 'admin']),
});

/** What it takes to create a repository and to let teams in. Every team exists. */
export const organisationOperations = {
  'users.getByUsername': {
    method: 'get',
    path: '/users/:org',
    handle: async ({ organisation: { first } }) => ({
      body: accountReply(first, first.owner),
    }),
  },

  'repos.createInOrg': {
    method: 'post',
    path: '/orgs/:org/repos',
    async handle({ organisation, body }) {
      const { name } = parseRequest(newRepository, body);
      const repository = await organisation.createRepository(name);
      return { status: 201, body: repositoryReply(repository) };
    },
  },

  'teams.addOrUpdateRepoPermissionsInOrg': {
    method: 'put',
    path: '/orgs/:org/teams/:team/repos/:owner/:repo',
    async handle({ find, params, body }) {
      const { permission } = parseRequest(grant, body);
      find(params).access.teams.set(params.team ?? '', permission);
      return { status: 204 };
    },
  },
} satisfies Record<string, OrganisationOperation>;
