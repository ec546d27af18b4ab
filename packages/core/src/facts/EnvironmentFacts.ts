import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type { ObjectRef } from '../names';
import type { DesiredApp, DesiredState } from '../repository/types';
import type { Fact, Time } from './Fact';
import type { QueryRows, Workload } from './queries';

/** A mesh route on an anchor. An app has one for each port. */
export interface SplitRoute {
  app: string;
  name: string;
  split:
    | { state: 'split'; weight: number; localBackend: ObjectRef | null }
    | { state: 'unsupported'; reason: string };
  /** Why the mesh does not use the route, or `null` if it does. */
  notInEffect: string | null;
  /** The Flux Kustomization that applied it. */
  kustomization: ObjectRef | null;
  createdAt: Time | null;
  /** The latest time at which its weight may have changed; `null` if it never did, as far as is known. */
  changedAt: Time | null;
}

/** The health of any Flux object. */
export interface FluxObject extends ObjectRef {
  kind: string;
  state: 'ready' | 'reconciling' | 'failing' | 'suspended';
  message: string;
  /** What a Kustomization last applied, or a source last fetched. */
  revision: string | null;
  /** The Git commit behind that revision, if the object itself tells. */
  commit: string | null;
}

export interface Kustomization extends FluxObject {
  source: ObjectRef & { kind: string };
}

/** How many pods, ready or not, one EndpointSlice lists for a Service in the legacy namespace. */
export interface Endpoints {
  service: string;
  count: number;
}

/** Rows of a query, with the length of the window that ends at the fact's time. */
export interface Windowed<Row> {
  seconds: number;
  rows: Row[];
}

/** What is known about one cluster. Kinds of object can fail alone, so each is a fact of its own. */
export interface ClusterFacts {
  /** By API group. */
  routes: Record<string, Fact<SplitRoute[]>>;
  kustomizations: Fact<Kustomization[]>;
  /** By kind. */
  fluxSources: Record<string, Fact<FluxObject[]>>;
  /** Read in the old cluster only. */
  endpoints?: Fact<Endpoints[]>;
  requests: Fact<Windowed<QueryRows['requests']>>;
  responses: Fact<Windowed<QueryRows['responses']>>;
  latency: Fact<Windowed<QueryRows['latency']>>;
  callers: Fact<Windowed<QueryRows['callers']>>;
}

/** A registered app, with the latest time at which what Git wants for it may have changed. */
export interface RegisteredApp extends DesiredApp {
  changedAt: Time | null;
}

/** The weights repository, for one environment. */
export interface Registry extends Omit<DesiredState, 'environments'> {
  apps: RegisteredApp[];
}

/** A catalog entity that may stand for an app or a caller. */
export interface CatalogEntry {
  /** The name in its annotation, else its own. */
  app: string;
  annotated: boolean;
  entityRef: string;
  ownerRef: string | null;
  dependsOn: string[];
}

/** Everything that the rules read about one environment, as plain JSON. */
export interface EnvironmentFacts {
  environment: string;
  /** Absent where no repository is configured. */
  registry?: Fact<Registry>;
  /** The registry at commits that Flux names, by their id. Only those that explain a lag are read. */
  commits?: Record<string, Fact<DesiredApp[]>>;
  /** Absent outside Backstage. */
  catalog?: Fact<CatalogEntry[]>;
  clusters: Record<Cluster, ClusterFacts>;
}

/** A workload that has called an anchor. */
export interface SeenCall {
  app: string;
  cluster: Cluster;
  caller: Workload;
  lastSeen: Time;
}
