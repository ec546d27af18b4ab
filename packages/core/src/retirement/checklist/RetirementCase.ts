import type {
  Cluster,
  DataPlane,
  Decision,
  Finding,
  Obstacle,
  OldClusterPart,
  Unchecked,
  WorkloadRef,
} from '@cluster-migration/backstage-plugin-common';
import type { Fact, SeenCall, Time } from '../../facts';
import type { Inventory } from '../inventory/Inventory';
import type { Ledger } from '../ledger/Ledger';

/** A cluster whose data plane keeps no ledger, so that its last window is all there is to go by. */
export interface Unrecorded {
  dataPlane: DataPlane;
  /** The app's requests or connections in that window: all, and those that the old side got. */
  traffic: Fact<{ total: number; toOld: number; unit: string }>;
}

/** One app as it is now. What is unknown is `null`. */
export interface RetiringApp {
  name: string;
  desired: number | null;
  /** Whether Git marks it so. */
  direct: boolean;
  applied: Record<Cluster, number | null>;
  findings: Pick<Finding, 'code' | 'summary'>[];
  /** The findings that cannot be ruled out, because objects cannot be read. */
  unchecked: Pick<Unchecked, 'code' | 'reason'>[];
  /** The rate of plaintext requests that the registry exempts. */
  exemptPerMinute: number;
  /** How many pods, ready or not, are behind the old anchor. */
  oldPods: number | null;
  /** How many of them are known to have no scraped sidecar. */
  unmeshedOldPods: number;
  /** The objects of its shim that are there, and what could not be looked for. */
  shim: { objects: WorkloadRef[]; unchecked: string[] };
  /** The other apps that are not known to have left their old pods. */
  othersNotMoved?: string[];
  /** While there are any, the old workload is the way back. */
  newSideFaults?: Obstacle[];
  unrecorded?: Partial<Record<Cluster, Unrecorded>>;
  /** Why a cluster's workloads outside the mesh cannot be named. */
  idleLooksUnmeshed?: Partial<Record<Cluster, string>>;
  /** What consumers need of the old cluster, if they come in by it. */
  frontDoor?: OldClusterPart[];
}

/** In seconds. */
export interface RetirementRules {
  minimumQuiet: number;
  timeAtZero: number;
  resolution: number;
}

/** Each is absent until it has first been read. */
export interface ClusterEvidence {
  ledger?: Ledger;
  inventory?: Inventory;
  /** Why the ledger could not read on, the last time that it tried. */
  problem?: string;
}

/** Everything that one app's retirement is judged by. */
export interface RetirementCase {
  environment: string;
  app: RetiringApp;
  /** All of the app's, however old. */
  calls: readonly SeenCall[];
  clusters: Record<Cluster, ClusterEvidence>;
  /** The environment's. */
  decisions: readonly Decision[];
  rules: RetirementRules;
  now: Time;
}
