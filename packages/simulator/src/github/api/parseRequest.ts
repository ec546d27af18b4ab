import type { z } from 'zod';
import { GitHubError } from '../GitHubError';

/** Parses a body or a query, or throws GitHub's 422. */
export function parseRequest<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) {
    return result.data;
  }
  const problems = result.error.issues.map(issue =>
    issue.input === undefined
      ? `"${issue.path.join('.')}" wasn't supplied.`
      : `For '${['properties', ...issue.path].join('/')}', ${issue.message}.`,
  );
  throw new GitHubError(422, `Invalid request.\n\n${problems.join('\n')}`);
}
