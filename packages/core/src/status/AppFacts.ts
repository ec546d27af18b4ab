import type {
  Cluster,
  DeliveryStatus,
} from '@cluster-migration/backstage-plugin-common';
import type { Fact, FluxObject, Reading, SplitRoute } from '../facts';
import type { ObjectRef } from '../names';

/** What Git wants for an app. */
export interface Desired {
  weight: number;
  direct: boolean;
  /** Whether it changed so lately that Flux may still be on its way. */
  recent: boolean;
}

/** What a cluster's routes for an app amount to. */
export type Routing =
  | { state: 'split'; weight: number; routes: SplitRoute[] }
  | { state: 'unsupported'; reason: string; routes: SplitRoute[] }
  | { state: 'missing' }
  | { state: 'unknown'; reason: string; last?: Reading<number> };

/** A cluster's requests to an anchor within one window, in whole numbers. */
export interface Traffic {
  total: number;
  toNew: number;
  /** Those that took no route at all, and so followed no weight. */
  unrouted: number;
  /** Of the others, those that went to the new side. */
  routedToNew: number;
  /** Whether the route was made or changed within the window, which then proves nothing. */
  straddles: boolean;
}

/** An app's Kustomization and its source. */
export interface Delivery {
  status: DeliveryStatus;
  /** Each is absent unless its present state is known. */
  kustomization?: FluxObject;
  source?: FluxObject;
  /** Whichever of the two is suspended or failing. */
  culprit?: FluxObject;
}

export interface AppClusterFacts {
  routing: Routing;
  traffic: Fact<Traffic>;
  delivery: Delivery;
  /** Which side a backend of this app stands for in this cluster, if either. */
  sideOf(backend: ObjectRef | null): Cluster | undefined;
}

/** The facts about one app. Findings and the verdict are functions of this. */
export interface AppFacts {
  name: string;
  environment: string;
  desired: Fact<Desired>;
  /** Whether a commit wanted the same for the app as Git does now. */
  isDesiredAt(commit: string): Fact<boolean>;
  clusters: Record<Cluster, AppClusterFacts>;
}
