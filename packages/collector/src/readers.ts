import type {
  CatalogEntry,
  Fact,
  QueryName,
  QueryRows,
  QueryWindow,
  RawObject,
  RepositoryFiles,
  Time,
  WatchedKind,
} from '@cluster-migration/core';
import type { LedgerReader } from './ledger/LedgerReader';

/** Tells the time. A replay runs the collector on a fast one. */
export type Clock = () => Time;

/** Every object of one kind. A kind that the cluster does not serve is `not-measured`. */
export type Listing = Fact<readonly RawObject[]>;

/** Reads one cluster's objects. Failures arrive as facts: no method throws. */
export interface ClusterReader {
  /** @param trim - Cuts each object down as its page arrives. A reader may ignore it. */
  list(
    kind: WatchedKind,
    trim?: (object: RawObject) => RawObject,
  ): Promise<Listing>;
  /** Calls `listener` with a first listing and after every change, until `signal` aborts. */
  watch(
    kind: WatchedKind,
    listener: (listing: Listing) => void,
    signal: AbortSignal,
  ): void;
  /** The last listing of a running watch that covers all of these objects. */
  watched?(kind: WatchedKind): Listing | undefined;
}

/** Answers the named queries for one cluster. Both methods reject on a failed or partial reply. */
export interface MetricsReader {
  /** @param anchors - The only ones of interest. Rows about others may come too. */
  query<Name extends QueryName>(
    name: Name,
    window: QueryWindow,
    anchors?: readonly string[],
  ): Promise<QueryRows[Name][]>;
  /** Whether any of the mesh's traffic was measured. That tells no requests from no metrics. */
  isMeasured(window: QueryWindow): Promise<boolean>;
}

/** The weights repository at the head of its branch. */
export interface RepositoryContents {
  /** `null` for a local folder that Git does not track. */
  commit: { sha: string; time: Time } | null;
  files: RepositoryFiles;
}

/** Reads the weights repository. */
export interface RepositoryReader {
  read(): Promise<RepositoryContents>;
  /** The files at another commit, if the repository has it. */
  readAt?(commit: string): Promise<RepositoryFiles | undefined>;
}

/** Reads the entities that may stand for apps and callers. */
export interface CatalogReader {
  read(): Promise<CatalogEntry[]>;
}

/** Where one cluster's facts come from. */
export interface ClusterReaders {
  kubernetes: ClusterReader;
  metrics: MetricsReader;
  /** Without it, no shim is ever found safe to prune. */
  ledger?: LedgerReader;
}

/** Everything that the collector reads from. The demo supplies its own. */
export interface Readers {
  repository?: RepositoryReader;
  catalog?: CatalogReader;
  cluster(environment: string, cluster: 'old' | 'new'): ClusterReaders;
}
