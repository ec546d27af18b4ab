import { isDeepStrictEqual } from 'node:util';
import { entryKey } from '../../repository/model';
import { weightsFilePath } from '../../repository/paths';
import { asError, type Diagnostic } from '../Diagnostic';
import { locationOf, stepOf, type Change, type Side } from './Change';
import { reconfigurations } from './reconfigurations';

/**
 * A change that shifts a weight renders no other difference, so that reverting it
 * is a rollback and nothing else. Steps such as registering have rules of their own.
 */
export function notWeightsOnly(change: Change): Diagnostic[] {
  const edited = new Set(change.teamFiles.map(it => it.file));
  const shifted = change.apps
    .flatMap(it => (it.after && stepOf(it) === 'shifted' ? it.after : []))
    .find(it => edited.has(locationOf(it).file));
  if (!shifted) return [];

  const [first, ...others] = [...otherShims(change), ...otherExtras(change)];
  if (first === undefined) return [];
  const more = others.length > 0 ? `, and ${others.length} more` : '';
  return [
    asError({
      code: 'not-weights-only',
      ...locationOf(shifted),
      message: `This change shifts ${shifted.name}, but also changes ${first}${more}.`,
      remedy: 'Shift in one pull request, and change the rest in another.',
    }),
  ];
}

function otherShims(change: Change): string[] {
  const differences = reconfigurations(change);
  return change.apps.flatMap(app => {
    const difference = differences.get(entryKey(app));
    if (!difference || !app.after || stepOf(app) === 'handed-over') return [];
    // A repaired team catches up with the settings that it missed.
    const file = weightsFilePath(app.environment, app.after.app.team);
    return change.broken.has(file) ? [] : `${difference} in ${app.environment}`;
  });
}

function otherExtras({ base, head }: Change): string[] {
  const objectsOf = ({ repository }: Side) =>
    new Map(
      repository.extras.map(({ environment, cluster, name, manifests }) => [
        `base/extra/${environment}/${cluster}/${name}`,
        manifests.map(it => it.object),
      ]),
    );
  const [before, after] = [objectsOf(base), objectsOf(head)];
  return [...new Set([...before.keys(), ...after.keys()])].filter(
    file => !isDeepStrictEqual(before.get(file) ?? [], after.get(file) ?? []),
  );
}
