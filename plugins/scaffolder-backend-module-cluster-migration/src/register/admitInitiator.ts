import type {
  BackstageCredentials,
  PermissionsService,
  UserInfoService,
} from '@backstage/backend-plugin-api';
import { NotAllowedError } from '@backstage/errors';
import { AuthorizeResult } from '@backstage/plugin-permission-common';
import { clusterMigrationShiftPermission as permission } from '@cluster-migration/backstage-plugin-common';
import type { Settings } from '@cluster-migration/collector';

/** Who started the task. A service, which is on the allow-list, has no groups. */
export interface Initiator {
  id: string;
  ownershipRefs?: readonly string[];
}

export interface IdentityServices {
  permissions: PermissionsService;
  userInfo: UserInfoService;
}

/**
 * Goes by the task's credentials, never by what a template passes in.
 *
 * @throws If they may register no app at all.
 */
export async function admitInitiator(
  credentials: BackstageCredentials,
  { shift }: Settings,
  { permissions, userInfo }: IdentityServices,
): Promise<Initiator> {
  const [decision] = await permissions.authorize([{ permission }], {
    credentials,
  });
  if (decision?.result !== AuthorizeResult.ALLOW) {
    throw new NotAllowedError(
      `You do not have the permission ${permission.name}.`,
    );
  }

  const { principal } = credentials;
  if (typeof principal === 'object' && principal && 'subject' in principal) {
    const id = String(principal.subject);
    if (!shift.allowedServices.includes(id)) {
      throw new NotAllowedError(
        `The service ${id} is not in clusterMigration.shift.allowedServices.`,
      );
    }
    return { id };
  }
  const user = await userInfo.getUserInfo(credentials);
  return { id: user.userEntityRef, ownershipRefs: user.ownershipEntityRefs };
}
