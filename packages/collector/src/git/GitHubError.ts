import type { Time } from '@cluster-migration/core';
import { describeError } from '../describeError';

/** What Octokit throws. */
interface RequestFailure {
  status?: number;
  response?: {
    headers: Record<string, string | number | undefined>;
    data?: unknown;
  };
}

interface ErrorBody {
  message?: string;
  errors?: { message?: string }[];
}

const DEFAULT_WAIT_MS = 60_000;

/** When a rate limit lifts, by GitHub's rules, if the reply is one. */
function rateLimitEnd(
  { status, response }: RequestFailure,
  message: string,
): Time | undefined {
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) {
    return undefined;
  }
  if (Number(headers['retry-after']) >= 0) {
    return Date.now() + Number(headers['retry-after']) * 1000;
  }
  if (
    headers['x-ratelimit-remaining'] === '0' &&
    Number(headers['x-ratelimit-reset'])
  ) {
    return Number(headers['x-ratelimit-reset']) * 1000;
  }
  return status === 429 || /rate limit/i.test(message)
    ? Date.now() + DEFAULT_WAIT_MS
    : undefined;
}

/** A request to GitHub that failed. Unlike Octokit's error, it holds nothing of the request. */
export class GitHubError extends Error {
  override readonly name = 'GitHubError';

  constructor(
    message: string,
    /** Undefined if there was no reply. */
    readonly status?: number,
    /** Set if this is a rate limit. */
    readonly retryAt?: Time,
  ) {
    super(message);
  }

  static from(error: unknown): GitHubError {
    if (error instanceof GitHubError) {
      return error;
    }
    const failure = error as RequestFailure;
    if (!failure.response) {
      return new GitHubError(
        `GitHub cannot be reached: ${describeError(error)}`,
      );
    }
    const body = (failure.response.data ?? {}) as ErrorBody;
    const reason =
      body.errors?.[0]?.message ?? body.message ?? 'no reason given';
    const retryAt = rateLimitEnd(failure, reason);
    const message =
      retryAt === undefined
        ? `GitHub answered with ${failure.status}: ${describeError({ message: reason })}`
        : `GitHub's rate limit is used up until ${new Date(retryAt).toISOString().slice(11, 19)} UTC.`;
    return new GitHubError(message, failure.status, retryAt);
  }
}

/** For `catch`: turns a reply with the given status into undefined, and throws anything else on. */
export function ignoreStatus(status: number) {
  return (error: unknown): undefined => {
    if (error instanceof GitHubError && error.status === status) {
      return undefined;
    }
    throw error;
  };
}
