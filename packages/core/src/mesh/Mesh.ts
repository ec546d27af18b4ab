import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type {
  QueryName,
  QueryRows,
  RawObject,
  SplitRoute,
  WatchedKind,
} from '../facts';

/** One series of an instant query's result. Empty labels are absent. */
export interface Sample {
  labels: Partial<Record<string, string>>;
  value: number;
}

/** What a query is built from. Both are PromQL already, and safe to splice in. */
export interface QueryScope {
  /** Label matchers that select the cluster, such as `cluster="new"`. */
  matchers: readonly string[];
  /** The window, such as `300s`. */
  range: string;
}

/** How a mesh answers one named query. */
export interface MeshQuery<Row> {
  promql(scope: QueryScope): string;
  read(samples: Sample[]): Row[];
}

/** How to read one service mesh. Nothing outside its folder knows its objects or its metrics. */
export interface Mesh {
  /** The kinds that can hold a split. */
  routeKinds: readonly WatchedKind[];
  /** Reads one of those, unless it has nothing to do with the migration. */
  readRoute(object: RawObject, cluster: Cluster): SplitRoute | undefined;
  queries: { [Name in QueryName]: MeshQuery<QueryRows[Name]> };
  /** A query that has a result if any traffic at all was measured in the window. */
  presence(scope: QueryScope): string;
}
