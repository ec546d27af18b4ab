import { roleOf } from './paths';
import { unknownEnvironment, unknownTeam } from './readMigration';
import type { Migration } from './schemas/migrationSchema';
import type { Problem } from './types';

/** Files that are meant for people or for Git, wherever they are. */
const HARMLESS = /(\.md|\/\.(gitkeep|keep|gitignore|gitattributes|DS_Store))$/;
const READ_FOLDERS = /^(base|overlays)\//i;
const READ_NAMES = /(^|\/)(weights|migration)\.ya?ml$/i;
/** Where those names mean something else: tools' folders, and rendered output. */
const ELSEWHERE = /^\.|\/(old|new)\/extra\//;

/** Complains of a file that looks as if it counted, in a place where nothing reads it. */
export function misplacedFile(
  file: string,
  migration: Migration | undefined,
): Problem | undefined {
  const role = roleOf(file);
  const problem = (cause: string, remedy: string): Problem => ({
    code: 'unread-file',
    file,
    line: 1,
    message: `Nothing reads this file${cause}`,
    remedy,
  });

  if (role.kind === 'other') {
    const looksRead =
      READ_FOLDERS.test(file) ||
      (READ_NAMES.test(file) && !ELSEWHERE.test(file));
    if (!looksRead || HARMLESS.test(file)) return undefined;
    const renamed = file.replace(/\.ya?ml$/i, '.yaml');
    return problem(
      '.',
      roleOf(renamed).kind === 'other'
        ? 'Remove it, or move it to base/apps/<app>.yaml, base/extra/<env>/<old or new>/<name>.yaml or overlays/<env>/teams/<team>/weights.yaml.'
        : 'End its name in .yaml.',
    );
  }
  if (!migration || !('environment' in role)) return undefined;

  const { environments, teams } = migration;
  const unknown = environments.some(it => it.name === role.environment)
    ? 'team' in role && !teams.has(role.team) && unknownTeam(role.team, teams)
    : unknownEnvironment(role.environment, environments);
  return unknown ? problem(`: ${unknown.message}`, unknown.remedy) : undefined;
}
