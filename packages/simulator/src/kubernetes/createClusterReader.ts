import type {
  Fact,
  RawObject,
  Time,
  WatchedKind,
} from '@cluster-migration/core';
import { groupOf } from './KubeObject';
import type { ObjectIndex } from './ObjectIndex';

type Listing = Fact<readonly RawObject[]>;

/** What the collector asks of a cluster. */
export interface ClusterReader {
  list(kind: WatchedKind): Promise<Listing>;
  watch(
    kind: WatchedKind,
    listener: (listing: Listing) => void,
    signal: AbortSignal,
  ): void;
}

/** Serves the collector from a cluster's objects, in process. */
export function createClusterReader(
  objects: ObjectIndex,
  clock: () => Time,
): ClusterReader {
  const listing = ({ group, kind, namespace }: WatchedKind): Listing => ({
    state: 'known',
    asOf: clock(),
    value: objects
      .list({ apiVersion: `${group}/`, kind })
      .filter(({ metadata }) => !namespace || metadata.namespace === namespace),
  });

  return {
    list: async kind => listing(kind),
    watch(kind, listener, signal) {
      let pending: NodeJS.Immediate | undefined;
      // One apply changes many objects, and they are reported together.
      const report = () => {
        pending ??= setImmediate(() => {
          pending = undefined;
          if (!signal.aborted) {
            listener(listing(kind));
          }
        });
      };
      objects.subscribe(changed => {
        if (changed.kind === kind.kind && groupOf(changed) === kind.group) {
          report();
        }
      }, signal);
      report();
    },
  };
}
