import type { Config } from '@backstage/config';
import { z } from 'zod';
import { UNSET_VARIABLE_HINT, type ResolvePath } from './fields';
import { SettingsError } from './SettingsError';
import { settingsSchema, type Settings } from './settingsSchema';

export const ROOT_KEY = 'clusterMigration';

function problemsOf(issue: z.core.$ZodIssue) {
  const keyOf = (...more: string[]) =>
    z.core.toDotPath([ROOT_KEY, ...issue.path, ...more]);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(key => ({
      key: keyOf(key),
      reason: 'is not a known key',
    }));
  }
  const { message } =
    (issue.code === 'invalid_key' && issue.issues[0]) || issue;
  return [{ key: keyOf(), reason: message }];
}

/**
 * Reads and checks the `clusterMigration` block.
 *
 * @throws SettingsError, which lists every problem.
 */
export function readSettings(
  config: Config,
  resolvePath: ResolvePath,
): Settings {
  const result = settingsSchema(resolvePath).safeParse(
    config.getOptional(ROOT_KEY),
    {
      error: ({ input }) =>
        input === undefined ? `is required. ${UNSET_VARIABLE_HINT}` : undefined,
    },
  );
  if (!result.success) {
    throw new SettingsError(result.error.issues.flatMap(problemsOf));
  }
  return result.data;
}
