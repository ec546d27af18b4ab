import type { BackstageCredentials } from '@backstage/backend-plugin-api';
import {
  parseEntityRef,
  RELATION_OWNED_BY,
  stringifyEntityRef,
} from '@backstage/catalog-model';
import { NotFoundError } from '@backstage/errors';
import type { CatalogService } from '@backstage/plugin-catalog-node';
import { APP_ANNOTATION } from '@cluster-migration/backstage-plugin-common';

/** A catalog entity, as the initiator may see it, and the app that the dashboard would link it to. */
export async function readComponent(
  catalog: CatalogService,
  entityRef: string,
  credentials: BackstageCredentials,
): Promise<{ ref: string; app: string; owners: string[] }> {
  const ref = stringifyEntityRef(
    parseEntityRef(entityRef, {
      defaultKind: 'Component',
      defaultNamespace: 'default',
    }),
  );
  const entity = await catalog.getEntityByRef(ref, { credentials });
  if (!entity) throw new NotFoundError(`The catalog has no ${ref}.`);

  const { metadata, relations = [] } = entity;
  return {
    ref,
    app: metadata.annotations?.[APP_ANNOTATION] ?? metadata.name.toLowerCase(),
    owners: relations
      .filter(it => it.type === RELATION_OWNED_BY)
      .map(it => it.targetRef),
  };
}
