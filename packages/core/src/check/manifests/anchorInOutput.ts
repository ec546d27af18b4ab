import { LEGACY_NAMESPACE } from '../../names';
import { asError, type Diagnostic } from '../Diagnostic';
import { isService, nameOf, type ClusterIndex } from './ClusterIndex';

/** The old anchor is the app's own Service, even once the app is direct. It must stay out of Flux's inventory. */
export function anchorInOutput(index: ClusterIndex): Diagnostic[] {
  if (index.cluster !== 'old') return [];
  const apps = new Set(index.entries.map(it => it.name));

  return index.items
    .filter(isService)
    .filter(
      ({ ref }) => ref.namespace === LEGACY_NAMESPACE && apps.has(ref.name),
    )
    .map(item =>
      asError({
        code: 'anchor-in-output',
        ...item.at,
        message: `${nameOf(item)} is the old anchor of ${item.ref.name}. Flux would adopt it in ${index.label}, and could later prune it.`,
        remedy: item.entry
          ? `The shim of ${item.entry.name} needs that name, so one of the two apps must be renamed.`
          : "Remove it. It belongs with the app's own manifests.",
      }),
    );
}
