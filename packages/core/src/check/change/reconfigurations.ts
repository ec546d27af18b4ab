import { entryKey, type Manifest } from '../../repository/model';
import type { Change, Side } from './Change';
import { firstDifference } from './firstDifference';

/** By entry key, the first thing other than a weight that differs in a shim which both sides have. */
export function reconfigurations({ base, head }: Change): Map<string, string> {
  const before = objectsByEntry(base);
  const found = new Map<string, string>();

  for (const [key, after] of objectsByEntry(head)) {
    const [index, ...field] =
      firstDifference(before.get(key) ?? after, after) ?? [];
    if (index === undefined) continue;
    const object = after[Number(index)];
    found.set(
      key,
      object && field.length > 0
        ? `${field.join('.')} of ${object.kind} ${object.metadata.name}`
        : 'the set of objects',
    );
  }
  return found;
}

function objectsByEntry({ clusters }: Side): Map<string, Manifest[]> {
  const objects = new Map<string, Manifest[]>();
  for (const shim of clusters.flatMap(it => [...it.teams.values()].flat())) {
    const key = entryKey(shim.entry);
    objects.set(key, [...(objects.get(key) ?? []), ...shim.objects]);
  }
  return objects;
}
