import {
  excessPermissions,
  type Credentials,
  type Mesh,
  type Permission,
  type WatchedKind,
} from '@cluster-migration/core';
import { askIfAllowed, askUsername } from './askServer';
import { hasStatus, type KubernetesApi } from './KubernetesApi';

async function filterByAccess(
  api: KubernetesApi,
  permissions: readonly Permission[],
  wanted: boolean,
): Promise<Permission[]> {
  const allowed = await Promise.all(
    permissions.map(({ verb, kind: { group, plural: resource, namespace } }) =>
      askIfAllowed(api, { verb, group, resource, namespace }),
    ),
  );
  return permissions.filter((_, at) => allowed[at] === wanted);
}

/** A service account's token is a JWT. Any other says nothing of itself. */
function expiryOf(token = ''): number | null {
  try {
    const payload = Buffer.from(token.split('.')[1] ?? '', 'base64url');
    const { exp } = JSON.parse(payload.toString());
    return typeof exp === 'number' ? exp * 1000 : null;
  } catch {
    return null;
  }
}

/** @param fixedToken - The token, where it is written out and so never renewed. */
export async function readCredentials(
  api: KubernetesApi,
  mesh: Mesh,
  fixedToken?: string,
): Promise<Credentials> {
  const user = await askUsername(api).catch(error => {
    if (hasStatus(error, 404) || hasStatus(error, 403)) return undefined;
    throw error;
  });
  return {
    user: user ?? null,
    expiresAt: expiryOf(fixedToken),
    excess: await filterByAccess(api, excessPermissions(mesh), true),
  };
}

/** What the credentials lack to list and watch these kinds. */
export function readDenied(api: KubernetesApi, kinds: readonly WatchedKind[]) {
  const needed = kinds.flatMap(kind =>
    ['list', 'watch'].map(verb => ({ verb, kind })),
  );
  return filterByAccess(api, needed, false);
}
