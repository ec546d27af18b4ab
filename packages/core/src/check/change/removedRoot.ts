import { MIGRATION_FILE } from '../../repository/paths';
import { asWarning, type Diagnostic } from '../Diagnostic';
import type { Change } from './Change';

/** Flux prunes only from a path that exists, so a root should be emptied before it goes. */
export function removedRoot({ base, head }: Change): Diagnostic[] {
  const rootsOf = ({ clusters }: Change['base']) =>
    clusters.flatMap(({ environment, teams }) =>
      [...teams].map(([team, shims]) => ({
        name: `${team} in ${environment.name}`,
        isEmpty: shims.length === 0,
      })),
    );
  const kept = new Set(rootsOf(head).map(it => it.name));

  return rootsOf(base)
    .filter(({ name, isEmpty }) => !isEmpty && !kept.has(name))
    .map(({ name }) =>
      asWarning({
        code: 'root-removed',
        file: MIGRATION_FILE,
        line: 1,
        message: `The root of ${name} goes while it still holds shims. Flux prunes only from a root that exists, so they would stay in the clusters.`,
        remedy:
          'Withdraw or hand over the apps first, and remove the team or the environment in a later pull request.',
      }),
    );
}
