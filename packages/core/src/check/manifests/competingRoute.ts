import { formatRef } from '../../names';
import { asError, type Diagnostic } from '../Diagnostic';
import { nameOf, type ClusterIndex } from './ClusterIndex';
import { parentServices } from './parseRoute';

/** A second route on an anchor takes requests that no weight governs, in one cluster only. */
export function competingRoute(index: ClusterIndex): Diagnostic[] {
  return index.items
    .filter(item => !item.entry)
    .flatMap(item =>
      parentServices(item.route)
        .filter(parent => index.anchors.has(formatRef(parent)))
        .map(parent =>
          asError({
            code: 'competing-route',
            ...item.at,
            message: `${nameOf(item)} attaches to the anchor of ${parent.name}, so its requests in ${index.label} would follow neither the weight nor a rollback.`,
            remedy: 'Remove it, or attach it to another Service.',
          }),
        ),
    );
}
