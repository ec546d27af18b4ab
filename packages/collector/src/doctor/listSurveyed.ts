import {
  absent,
  known,
  resourceName,
  unavailable,
  type Listed,
  type SurveyedKind,
  type WatchedKind,
} from '@cluster-migration/core';
import { z } from 'zod';
import { METADATA_ONLY } from '../kubernetes/listObjects';
import { describeError } from '../describeError';
import { hasStatus, type KubernetesApi } from './KubernetesApi';

const PAGE_SIZE = '500';

const pageSchema = z.object({
  // An empty list of metadata has null for its items.
  items: z.array(z.looseObject({ metadata: z.looseObject({}) })).nullable(),
  metadata: z.object({ continue: z.string().optional() }).optional(),
});
type Page = z.output<typeof pageSchema>;

/** Where a kind's first version is served. */
export function apiPath({ group, versions: [version] }: WatchedKind): string {
  return group ? `/apis/${group}/${version}` : `/api/${version}`;
}

async function listPages(api: KubernetesApi, kind: SurveyedKind) {
  const { namespace, plural, name, labelSelector, fieldSelector } = kind;
  const scope = namespace ? `/namespaces/${namespace}` : '';
  const objects: NonNullable<Page['items']> = [];
  let page: Page | undefined;
  do {
    page = await api.read(`${apiPath(kind)}${scope}/${plural}`, pageSchema, {
      accept: kind.metadataOnly ? METADATA_ONLY : undefined,
      query: {
        limit: PAGE_SIZE,
        continue: page?.metadata?.continue,
        labelSelector,
        fieldSelector: name ? `metadata.name=${name}` : fieldSelector,
      },
    });
    for (const object of page.items ?? []) {
      delete object.metadata.managedFields;
      objects.push(object);
    }
  } while (page.metadata?.continue);
  return objects;
}

/** Lists a kind once, asking for no more than the checks read. */
export async function listSurveyed(
  api: KubernetesApi,
  kind: SurveyedKind,
): Promise<Listed> {
  const resource = resourceName(kind);
  try {
    return { kind, listing: known(await listPages(api, kind), Date.now()) };
  } catch (error) {
    if (hasStatus(error, 404)) {
      return { kind, listing: absent(`${resource} are not served.`) };
    }
    if (!hasStatus(error, 403)) {
      return { kind, listing: unavailable(describeError(error)) };
    }
    const named = kind.name ? ` named ${kind.name}` : '';
    const where = kind.namespace ? ` in ${kind.namespace}` : '';
    const reason = `The credentials may not list ${resource}${named}${where}.`;
    return { kind, listing: unavailable(reason), forbidden: true };
  }
}
