import type { components } from '@octokit/openapi-types';
import type { HostedRepository } from '../HostedRepository';

/** A type from GitHub's OpenAPI description. */
export type Schema<Name extends keyof components['schemas']> =
  components['schemas'][Name];

/** Finds the repository that a path's `owner` and `repo` name, or throws a 404. */
export type FindRepository = (
  params: Record<string, string>,
) => HostedRepository;

export interface Call {
  repository: HostedRepository;
  /** What the `*` of the operation's path matched, decoded. */
  subject: string;
  url: URL;
  body: unknown;
  /** Whether the raw media type was asked for. */
  wantsRaw: boolean;
  token: string;
}

export interface Reply<Body = unknown> {
  /** 200 by default. */
  status?: number;
  headers?: Record<string, string>;
  body?: Body;
}

export interface Operation {
  method: 'get' | 'post' | 'patch' | 'put' | 'delete';
  /** Under `/repos/{owner}/{repo}`. */
  path: string;
  handle(call: Call): Promise<Reply>;
}
