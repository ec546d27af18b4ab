interface FieldError {
  resource: string;
  code: 'custom' | 'invalid' | 'missing_field';
  field?: string;
  message?: string;
}

/** A refusal, with the status and the words that GitHub uses for it. */
export class GitHubError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: {
      errors?: FieldError[];
      headers?: Record<string, string>;
    } = {},
  ) {
    super(message);
  }

  static notFound(): GitHubError {
    return new GitHubError(404, 'Not Found');
  }

  static invalidPullRequest(error: Omit<FieldError, 'resource'>): GitHubError {
    return new GitHubError(422, 'Validation Failed', {
      errors: [{ resource: 'PullRequest', ...error }],
    });
  }
}
