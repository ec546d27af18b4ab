import type {
  BackstageCredentials,
  BackstageServicePrincipal,
  BackstageUserPrincipal,
  PermissionsService,
  UserInfoService,
} from '@backstage/backend-plugin-api';
import { AuthorizeResult } from '@backstage/plugin-permission-common';
import { clusterMigrationShiftPermission } from '@cluster-migration/backstage-plugin-common';

/** Who is asking. */
export interface Requester {
  type: 'user' | 'service';
  /** A user's entity reference, or a service's subject. */
  id: string;
  /** The user and their groups. A service has none. */
  ownershipRefs: readonly string[];
  /** What the host's permission policy says. */
  hasShiftPermission: boolean;
}

export async function identify(
  credentials: BackstageCredentials<
    BackstageUserPrincipal | BackstageServicePrincipal
  >,
  {
    permissions,
    userInfo,
  }: { permissions: PermissionsService; userInfo: UserInfoService },
): Promise<Requester> {
  const { principal } = credentials;
  const [decision] = await permissions.authorize(
    [{ permission: clusterMigrationShiftPermission }],
    { credentials },
  );
  const hasShiftPermission = decision?.result === AuthorizeResult.ALLOW;
  if (principal.type === 'service') {
    return {
      type: 'service',
      id: principal.subject,
      ownershipRefs: [],
      hasShiftPermission,
    };
  }
  const { ownershipEntityRefs } = await userInfo.getUserInfo(credentials);
  return {
    type: 'user',
    id: principal.userEntityRef,
    ownershipRefs: ownershipEntityRefs,
    hasShiftPermission,
  };
}
