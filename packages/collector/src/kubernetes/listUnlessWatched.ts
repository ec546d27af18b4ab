import type { RawObject, Time, WatchedKind } from '@cluster-migration/core';
import type { ClusterReader, Listing } from '../readers';

/**
 * Takes a kind's objects from a running watch, and asks the cluster only if there is none.
 *
 * @param since - A watch that has been silent since before then may be hung, and does not count.
 */
export async function listUnlessWatched(
  reader: ClusterReader,
  kind: WatchedKind,
  since: Time,
  trim?: (object: RawObject) => RawObject,
): Promise<Listing> {
  const watched = reader.watched?.(kind);
  return watched?.state === 'known' && watched.asOf >= since
    ? watched
    : reader.list(kind, trim);
}
