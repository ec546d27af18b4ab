import { formatRef, LEGACY_NAMESPACE, proxyName } from '../../names';
import { asError, type Diagnostic } from '../Diagnostic';
import { nameOf, type ClusterIndex } from './ClusterIndex';
import { parentServices } from './parseRoute';

/**
 * Reads each rendered split back. If every one sends the app's weight to the new
 * side, the clusters agree, and any change moves them equally.
 */
export function asymmetric({
  cluster,
  label,
  items,
}: ClusterIndex): Diagnostic[] {
  return items.flatMap(item => {
    const { entry, route } = item;
    if (!entry || !route || parentServices(route).length === 0) return [];

    const newSide = formatRef(
      cluster === 'new'
        ? entry.app.service
        : { namespace: LEGACY_NAMESPACE, name: proxyName(entry.name, cluster) },
    );
    return route.rules
      .map(rule => rule.backends.find(it => formatRef(it) === newSide)?.weight)
      .filter(weight => weight !== entry.weight)
      .map(weight =>
        asError({
          code: 'asymmetric',
          ...entry.at,
          message: `${nameOf(item)} in ${label} gives the new side ${weight ?? 'no weight'}, not ${entry.weight}, so the clusters would disagree.`,
          remedy: "Check that the app's new Service is not one of its shim's.",
        }),
      );
  });
}
