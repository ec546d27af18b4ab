import { formatRef } from '../../names';
import { asError, type Diagnostic } from '../Diagnostic';
import { groupOf, nameOf, type ClusterIndex, type Item } from './ClusterIndex';

/** Two objects of one name would overwrite each other on every reconciliation. */
export function nameCollision({ label, items }: ClusterIndex): Diagnostic[] {
  const seen = new Map<string, Item>();

  return items.flatMap(item => {
    const key = `${groupOf(item.object)} ${item.object.kind} ${formatRef(item.ref)}`;
    const first = seen.get(key);
    if (!first) {
      seen.set(key, item);
      return [];
    }
    const rival = first.entry
      ? `rendered for ${first.entry.name}`
      : `written at ${first.at.file}:${first.at.line}`;
    return asError({
      code: 'name-collision',
      ...item.at,
      message: `${nameOf(item)} in ${label} is also ${rival}.`,
      remedy: 'Rename or remove one of the two.',
    });
  });
}
