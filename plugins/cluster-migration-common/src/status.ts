import type { Finding, UncheckedAcrossApps } from './findings';

/**
 * One of an environment's two clusters, or the side of a split that it serves.
 *
 * @public
 */
export type Cluster = 'old' | 'new';

/**
 * How far an app has come, by the weights applied in both clusters.
 *
 * @public
 */
export type Stage = 'old-only' | 'shifting' | 'moved' | 'direct';

/**
 * Whether desired, applied and observed agree.
 *
 * @public
 */
export type Verdict =
  'in-sync' | 'rolling-out' | 'diverged' | 'too-little-traffic' | 'unknown';

/**
 * Why a figure is `null`.
 *
 * @public
 */
export interface Gap {
  reason: string;
  /** What the figure was before its source became unreachable. */
  last?: { value: number; asOf: string };
}

/**
 * The state of one thing that the collector reads.
 *
 * @public
 */
export interface SourceStatus {
  /** `git`, `catalog`, or a cluster and a system, such as `old/prometheus`. */
  name: string;
  ok: boolean;
  /** Why it is not ok, or what it lacks although it answers. */
  message?: string;
  /** When it last answered. */
  asOf?: string;
}

/**
 * One Flux object, as it describes itself.
 *
 * @public
 */
export interface FluxObjectStatus {
  kind: string;
  namespace: string;
  name: string;
  state: 'ready' | 'reconciling' | 'failing' | 'suspended';
  /** The condition that decides the state, such as "Ready=False, ArtifactFailed: …". */
  condition: string;
  /** What a Kustomization last applied, or a source last fetched. */
  revision: string | null;
  commit: string | null;
  intervalSeconds: number | null;
}

/**
 * The state of a Flux Kustomization together with its source.
 *
 * @public
 */
export interface DeliveryStatus {
  /** The Kustomization, as `namespace/name`. `null` if neither a route nor the configuration names one. */
  kustomization: string | null;
  /** Unlike Flux's own Ready condition, this allows for suspension and for the source. */
  state: 'ready' | 'reconciling' | 'failing' | 'suspended' | 'unknown';
  /** The last applied revision, as Flux writes it. */
  revision: string | null;
  /** The Git commit that the revision was made from. */
  commit: string | null;
  message?: string;
  /** Each is absent unless its present state is known. */
  objects: { kustomization?: FluxObjectStatus; source?: FluxObjectStatus };
}

/**
 * One app as one cluster routes it.
 *
 * @public
 */
export interface ClusterStatus {
  /** The weight of the live route. */
  applied: number | null;
  /** The percentage of this cluster's requests to the anchor that went to the new side. */
  observed: number | null;
  /** The exact 95% interval of the share that `observed` estimates. */
  interval: { low: number; high: number } | null;
  /** This cluster's requests to the anchor within the window. Each retry counts as one. */
  requests: number | null;
  /** Present instead of `requests` where TLS passes through unopened. `observed` is then a share of these. */
  connections?: number;
  /** How many of the requests were retries. */
  retries: number | null;
  delivery: DeliveryStatus;
  gaps: { applied?: Gap; observed?: Gap };
}

/**
 * How one side answered within the window, as callers in both clusters saw it.
 * Everything is `null` unless both clusters' metrics could be read.
 *
 * @public
 */
export interface SideHealth {
  responses: number | null;
  /** The percentage that ended in a 5xx or a transport error. */
  errorRate: number | null;
  /** The mean, in milliseconds. It includes the crossing for callers in the other cluster. */
  latencyMs: number | null;
}

/**
 * One app in one environment. Percentages run from 0 to 100, and what is unknown is `null`.
 *
 * @public
 */
export interface AppStatus {
  name: string;
  /** From the registry, else the name of the catalog entity's owner. */
  team: string | null;
  entityRef: string | null;
  /** The owner of the catalog entity. */
  ownerRef: string | null;
  stage: Stage | null;
  /** The weight in Git. An app marked `direct` counts as 100. */
  desired: number | null;
  old: ClusterStatus;
  new: ClusterStatus;
  sides: Record<Cluster, SideHealth>;
  verdict: Verdict;
  /** The reason for the verdict, in a sentence or two. */
  explanation: string;
  /** `null` when no caller is known but a cluster's metrics cannot be read. */
  callerCount: number | null;
  /** The teams that are seen to call this app, or declare in the catalog that they depend on it. */
  dependentTeams: string[];
  /** A root cause comes before what follows from it. */
  findings: Finding[];
  gaps: { desired?: Gap };
}

/**
 * Where every app of one environment stands.
 *
 * @public
 */
export interface EnvironmentStatus {
  environment: string;
  /** `null` until the first collection has finished. */
  collectedAt: string | null;
  /** The period that observed figures cover. */
  windowSeconds: number;
  sources: SourceStatus[];
  /** The findings that were not looked for, because a source cannot tell. */
  unchecked: UncheckedAcrossApps[];
  apps: AppStatus[];
}

/**
 * The reply to `GET /environments/{env}/apps`.
 *
 * @public
 */
export interface AppList extends EnvironmentStatus {
  /** Stands for the state of all apps. Send it as `since` to get only those that have changed. */
  revision: string;
  /** If present, `apps` has only those that differ from that revision, and none has come or gone. */
  since?: string;
}
