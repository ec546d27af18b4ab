import { CustomErrorBase, ServiceUnavailableError } from '@backstage/errors';
import { GitHubError } from '@cluster-migration/collector';

/** Backstage has no error for 429, but answers with an error's own status code. */
export class RateLimitError extends CustomErrorBase {
  override name = 'RateLimitError';
  readonly statusCode = 429;

  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(message);
  }
}

/** For `catch`. GitHub's status must not become ours: its 401 would sign the user out. */
export function explainGitHubError(error: unknown): never {
  if (!(error instanceof GitHubError)) {
    throw error;
  }
  if (error.retryAt !== undefined) {
    const seconds = Math.max(Math.ceil((error.retryAt - Date.now()) / 1000), 1);
    throw new RateLimitError(
      `${error.message} No weight has changed. Try again then.`,
      seconds,
    );
  }
  const advice = [401, 403, 404].includes(error.status ?? 0)
    ? 'The credentials in integrations.github need write access to the contents and pull requests of the repository.'
    : 'It is safe to try again.';
  throw new ServiceUnavailableError(
    `${error.message} No weight has changed. ${advice}`,
  );
}
