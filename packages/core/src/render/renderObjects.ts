import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { inOrder } from '../check/Diagnostic';
import { judge } from '../check/judge';
import { errorOf } from '../repository/problems';
import { EXTRA_ROOT } from '../repository/readMigration';
import { readRepository } from '../repository/readRepository';
import type { RepositoryFiles } from '../repository/types';

/** What one Flux Kustomization applies. */
export interface RenderedRoot {
  environment: string;
  cluster: Cluster;
  /** The team, or `extra` for the hand-written manifests. */
  team: string;
  objects: object[];
}

/**
 * Renders a repository: a root for every team in every cluster, even an empty one,
 * and one more where there are hand-written manifests.
 *
 * @throws If the repository is invalid.
 */
export function renderObjects(files: RepositoryFiles): RenderedRoot[] {
  const { clusters, diagnostics } = judge(readRepository(files));
  const errors = diagnostics.filter(it => it.severity === 'error');
  if (errors.length > 0) throw errorOf(inOrder(errors));

  return clusters.flatMap(rendered => {
    const { environment, cluster, teams, extras } = rendered;
    const place = { environment: environment.name, cluster };
    const roots = [...teams].map(([team, shims]) => ({
      ...place,
      team,
      objects: shims.flatMap(shim => shim.objects),
    }));
    const objects = extras.flatMap(it => it.manifests).map(it => it.object);
    return objects.length > 0
      ? [...roots, { ...place, team: EXTRA_ROOT, objects }]
      : roots;
  });
}
