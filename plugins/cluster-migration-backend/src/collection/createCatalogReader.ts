import type { AuthService } from '@backstage/backend-plugin-api';
import {
  CATALOG_FILTER_EXISTS,
  type CatalogApi,
} from '@backstage/catalog-client';
import {
  RELATION_DEPENDS_ON,
  RELATION_OWNED_BY,
  stringifyEntityRef,
  type Entity,
} from '@backstage/catalog-model';
import { APP_ANNOTATION } from '@cluster-migration/backstage-plugin-common';
import type { CatalogReader } from '@cluster-migration/collector';
import type { CatalogEntry } from '@cluster-migration/core';

function toEntry(entity: Entity): CatalogEntry {
  const annotation = entity.metadata.annotations?.[APP_ANNOTATION]?.trim();
  const related = (type: string) =>
    entity.relations
      ?.filter(relation => relation.type === type)
      .map(({ targetRef }) => targetRef) ?? [];
  return {
    app: annotation || entity.metadata.name.toLowerCase(),
    annotated: Boolean(annotation),
    entityRef: stringifyEntityRef(entity),
    ownerRef: related(RELATION_OWNED_BY)[0] ?? null,
    dependsOn: related(RELATION_DEPENDS_ON),
  };
}

/** Reads every Component, and anything else that has the app annotation. */
export function createCatalogReader(
  catalog: Pick<CatalogApi, 'streamEntities'>,
  auth: AuthService,
): CatalogReader {
  return {
    async read() {
      const { token } = await auth.getPluginRequestToken({
        onBehalfOf: await auth.getOwnServiceCredentials(),
        targetPluginId: 'catalog',
      });
      const pages = catalog.streamEntities(
        {
          filter: [
            { kind: 'Component' },
            {
              [`metadata.annotations.${APP_ANNOTATION}`]: CATALOG_FILTER_EXISTS,
            },
          ],
          fields: [
            'kind',
            'metadata.name',
            'metadata.namespace',
            'metadata.annotations',
            'relations',
          ],
        },
        { token },
      );
      const entries: CatalogEntry[] = [];
      for await (const page of pages) {
        entries.push(...page.map(toEntry));
      }
      return entries;
    },
  };
}
