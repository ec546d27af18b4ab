import { InputError, NotAllowedError } from '@backstage/errors';
import { isAmong, type DesiredState } from '@cluster-migration/core';
import type { Initiator } from './admitInitiator';

/** The team that was named, or the groups that own the component. */
interface Claim {
  team?: string;
  owners: readonly string[];
}

/**
 * Finds the team to register an app for, and refuses anyone outside it and the platform
 * group. The catalog, where anyone can claim an app, only suggests the team.
 */
export function authorizeTeam(
  { teams, platformGroup }: DesiredState,
  { ownershipRefs }: Initiator,
  claim: Claim,
): string {
  const [team, ...others] = teams.filter(({ name, group }) =>
    claim.team ? name === claim.team : isAmong(group, claim.owners),
  );
  if (!team || others.length > 0) {
    const cause = claim.team
      ? `migration.yaml has no team ${claim.team}.`
      : `migration.yaml has ${team ? 'several teams' : 'no team'} for the component's owner, ${claim.owners.join(', ') || 'which is unknown'}.`;
    const names = teams.map(it => it.name).join(', ');
    throw new InputError(`${cause} Name one of: ${names}.`);
  }

  const groups = [...new Set([team.group, platformGroup])].filter(Boolean);
  if (ownershipRefs && !groups.some(it => isAmong(it, ownershipRefs))) {
    throw new NotAllowedError(
      groups.length > 0
        ? `Only members of ${groups.join(' or ')} may register an app for ${team.name}.`
        : `migration.yaml names no group that may register an app for ${team.name}.`,
    );
  }
  return team.name;
}
