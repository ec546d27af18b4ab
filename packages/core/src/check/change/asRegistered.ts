import { entryKey } from '../../repository/model';
import type { Entry, Repository } from '../../repository/model';

/**
 * The published entries as they will be once the broken teams' files are repaired:
 * the weights that stand in, with the registry as it is written. Otherwise an unsafe
 * edit to the registry would merge unseen, and then block the repair.
 *
 * @param isEdited - Whether the change may have edited this app's registration.
 */
export function asRegistered(
  published: Repository,
  written: Repository,
  isEdited: (app: string) => boolean,
): Entry[] {
  const registered = new Map(written.entries.map(it => [entryKey(it), it]));

  return published.entries.flatMap((entry): Entry | [] => {
    const wanted = registered.get(entryKey(entry));
    if (wanted === entry || !isEdited(entry.name)) return entry;
    if (!wanted) return [];

    const { name, environment, app } = wanted;
    if (!app) return entry;
    if (isMarkedDirect(wanted))
      return { state: 'direct', name, environment, app };
    return { ...entry, app };
  });
}

function isMarkedDirect(entry: Entry): boolean {
  return entry.state === 'unreadable'
    ? entry.cause.code === 'direct-below-100'
    : entry.state === 'direct';
}
