import { weightsFilePath } from '../../repository/paths';
import { asError, type Diagnostic } from '../Diagnostic';
import { listOwners, owningTeam, type Ownership } from './Ownership';

/** A team's file belongs to that team. The platform may co-own it, so that its on-call can approve a rollback. */
export function teamOwnership(ownership: Ownership): Diagnostic[] {
  const { file, codeowners, migration, paths } = ownership;

  return paths.flatMap(path => {
    const team = owningTeam(path, migration);
    if (!team) return [];

    const allowed = [...new Set([team.github, migration.platform.github])];
    const rule = codeowners.ruleFor(path);
    const isRight =
      rule?.owners.includes(team.github.toLowerCase()) &&
      rule.owners.every(owner =>
        allowed.some(it => it.toLowerCase() === owner),
      );
    if (isRight) return [];

    return asError({
      code: 'codeowners-team',
      file,
      line: rule?.line ?? 1,
      message: `${path} belongs to ${listOwners(rule?.owners)}, but should belong to ${team.github}, alone or with the platform team.`,
      remedy: `The last matching line wins, so end the file with "/${weightsFilePath('*', team.name)} ${allowed.join(' ')}".`,
    });
  });
}
