import type {
  Cluster,
  Evidence,
} from '@cluster-migration/backstage-plugin-common';
import type {
  Fact,
  Forwarder,
  NamedObject,
  RouteBlocker,
  Service,
  Workload,
} from '../facts';
import type { ObjectRef } from '../names';
import type { AppClusterState, AppState, Traffic } from './AppState';

/** What was found among several kinds. With a `gap`, one of them is unknown, and there may be more. */
export interface Listed<T> {
  items: T[];
  gap?: string;
}

export type LiveForwarder = Forwarder & NamedObject;

export interface CallerTraffic extends Traffic {
  caller: Workload;
  /** By how much its counts may overstate its requests. */
  inflation: number;
}

/** How one side answered one cluster's callers. */
export interface Answers {
  responses: number;
  failures: number;
  clientErrors: number;
  /** The total duration of `timed` responses. */
  seconds: number;
  timed: number;
}

/** A Service that requests are sent to, or a remote backend that stands for one. */
export interface Backend {
  service: ObjectRef;
  /** Absent for a Service. */
  kind?: string;
  /** Set if it has no endpoints of its own, since it leads straight to the other cluster's way in. */
  isAddress?: true;
  exists: boolean;
  pods: number;
  ready: number;
}

/** The ingress by which the other cluster reaches an app. */
export interface WayIn {
  /** Empty if it is missing. */
  objects: LiveForwarder[];
  /** What is wrong with the objects themselves, as clauses. */
  faults: string[];
  backends: Backend[];
  /** The anchors and proxies that it reaches, as noun phrases. */
  loops: string[];
  /** Why some of the objects or endpoints on its way cannot be read. */
  gap?: string;
  /** What it uses that could send a request anywhere. */
  unfollowed?: string;
}

/** An ingress that sends to an anchor. */
export interface AnchorIngress {
  entry: LiveForwarder;
  /** The object to change: the entry, or a service of the ingress's that it refers to. */
  sender: LiveForwarder;
  /** Whether it dials pods, which no mesh can split. */
  dialsPods: boolean;
}

/** Requests from outside the mesh at the old workload. */
export interface Plaintext {
  pods: number;
  /** How many of the pods have the mesh's metrics, and so are meshed. */
  meshedPods: number;
  requests: number;
  /** How many of them the registry exempts. */
  exempt: number;
  /** How many of them the ingress may have brought from the new cluster. */
  crossing: Fact<{
    requests: number;
    possible: boolean;
    /** All of the new cluster's requests to the app, if their window includes a change of weight. */
    unsettled: number;
  }>;
}

/** Whether the new side answers as well as the old one does or did. */
export type NewSideHealth =
  | { state: 'healthy' }
  | { state: 'unhealthy'; problems: string[]; evidence: Evidence[] }
  | {
      state: 'unknown';
      missing: 'source' | 'evidence';
      reason: string;
      /** Set if it looks worse, although that may be chance. */
      suspect?: true;
      /** It fails many requests, and there is nothing to compare it with. */
      isFailing?: true;
    };

export interface AppClusterFacts extends AppClusterState {
  callers: Fact<CallerTraffic[]>;
  /** By how much `traffic` may overstate the requests. */
  inflation: number;
  retries: Fact<number>;
  /** By side. */
  answers: Fact<Record<Cluster, Answers>>;
  /** Why the answers have no durations. */
  latencyGap?: string;
  /** `undefined` if there is no such Service. */
  anchor: Fact<Service | undefined>;
  /** By side: the workload, and the proxy or what stands for it. Whatever their weights. */
  backends: Record<Cluster, Fact<Backend>>;
  blockers: Listed<RouteBlocker>;
  /** The mesh's other routes on the anchor. */
  rivals: Listed<LiveForwarder>;
  /** Whether or not anything crosses that way. */
  wayIn: Fact<WayIn>;
  /** Requests that came by the way in, by their hop header. */
  arrivals: Fact<{ hops: string; count: number }[]>;
}

/** The facts about one app. Findings and the verdict are functions of this. */
export interface AppFacts extends AppState {
  clusters: Record<Cluster, AppClusterFacts>;
  /** The fewest requests that can rule something out. */
  minRequests: number;
  newSide: NewSideHealth;
  /** The old cluster's ingresses to the anchor, other than the way in. */
  ingresses: Listed<AnchorIngress>;
  plaintext: Fact<Plaintext>;
  /** Whether the old cluster's ingress is in the mesh, where its requests tell. */
  isIngressMeshed: boolean | undefined;
}
