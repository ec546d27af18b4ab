import { roleOf } from '../../repository/paths';
import type { Migration } from '../../repository/schemas/migrationSchema';
import type { Codeowners } from './Codeowners';

/** What the rules on ownership are given. */
export interface Ownership {
  /** The path of the CODEOWNERS file. */
  file: string;
  codeowners: Codeowners;
  migration: Migration;
  /** Every file of the repository. */
  paths: string[];
}

/** The team that should own a file, if the platform should not. */
export function owningTeam(path: string, { teams }: Migration) {
  const role = roleOf(path);
  if (role.kind !== 'weights') return undefined;
  const team = teams.get(role.team);
  return team && { ...team, name: role.team };
}

export function listOwners(owners: readonly string[] = []): string {
  return owners.join(' and ') || 'nobody';
}
