import type {
  Cluster,
  DeliveryStatus,
} from '@cluster-migration/backstage-plugin-common';
import type {
  Fact,
  FluxObject,
  Kustomization,
  NamedObject,
  Reading,
  RegisteredApp,
  SplitRoute,
} from '../facts';
import type { Enforcer, Mesh } from '../mesh';
import type { ObjectRef } from '../names';

/** What Git wants for an app. */
export interface Desired {
  weight: number;
  direct: boolean;
  /** Whether it changed so lately that Flux may still be on its way. */
  recent: boolean;
}

export type LiveRoute = SplitRoute & Omit<NamedObject, 'kind'>;

/** What a cluster's routes for an app amount to. */
export type Routing =
  | { state: 'split'; weight: number; routes: LiveRoute[] }
  | { state: 'unsupported'; reason: string; routes: LiveRoute[] }
  | { state: 'missing' }
  | { state: 'unknown'; reason: string; last?: Reading<number> };

/** Requests to an anchor within one window, in whole numbers. */
export interface Traffic {
  total: number;
  toNew: number;
  /** Those that took no route at all, and so followed no weight. */
  unrouted: number;
  /** Those that took a route other than the split, by that route. */
  foreign: { route: ObjectRef; count: number }[];
  /** How many of the split's routes took any. */
  routesInUse: number;
  /** Whether the route was made or changed within the window, which then proves nothing. */
  straddles: boolean;
  /** Set if these are connections, of which any may carry any number of requests. */
  unit?: 'connections';
}

/** An app's Kustomization and its source. */
export interface Delivery {
  status: DeliveryStatus;
  /** Each is absent unless its present state is known, and `gap` then says why. */
  kustomization?: Kustomization;
  source?: FluxObject;
  gap?: string;
  /** The Kustomization's `services`. */
  inventory?: ReadonlySet<string>;
  /** Whichever of the two is suspended or failing. */
  culprit?: FluxObject;
}

export interface AppClusterState {
  mesh: Mesh;
  routing: Routing;
  /** Absent where the data plane needs no proxy that could be missing. */
  enforcer?: Fact<Enforcer>;
  /** Why no figure about the anchor's requests is measured, although the cluster's metrics are. */
  uncounted?: string;
  traffic: Fact<Traffic>;
  delivery: Delivery;
  /** The Service of the app's own pods in this cluster, where a route or the registry names it. */
  workload: ObjectRef | null;
  /** Which side a backend of this app stands for in this cluster, if either. */
  sideOf(backend: ObjectRef | null): Cluster | undefined;
}

/** Desired, applied and observed for one app, and what delivers its weight. */
export interface AppState {
  name: string;
  environment: string;
  /** As last read, however long ago. */
  registration?: RegisteredApp;
  desired: Fact<Desired>;
  /** Whether a commit wanted the same for the app as Git does now. */
  isDesiredAt(commit: string): Fact<boolean>;
  clusters: Record<Cluster, AppClusterState>;
}
