import type {
  AuditorService,
  LoggerService,
} from '@backstage/backend-plugin-api';
import type { Config } from '@backstage/config';
import type { NotificationService } from '@backstage/plugin-notifications-node';
import type {
  GitHubRepository,
  Readers,
  Settings,
} from '@cluster-migration/collector';
import type {
  EnvironmentFacts,
  Evaluation,
  Time,
} from '@cluster-migration/core';
import type { Route } from './api/Route';
import type { Announce } from './collection/CollectionContext';
import type { Lease } from './database/Lease';
import type { Store } from './database/Store';
import type { Simulation } from './Simulation';
import type { EnvironmentViews } from './views/EnvironmentViews';

/** What a feature is made from. */
export interface FeatureContext {
  settings: Settings;
  config: Config;
  store: Store;
  views: EnvironmentViews;
  readers: Readers;
  github?: GitHubRepository;
  announce: Announce;
  logger: LoggerService;
  auditor: AuditorService;
  notifications: NotificationService;
  dashboardUrl: string;
  simulation?: Simulation;
}

/** One environment's facts, as they are being stored. */
export interface Recording {
  /** The transaction that stores the snapshot. */
  store: Store;
  facts: EnvironmentFacts;
  evaluation: Evaluation;
  /** The apps that every refresh asks about. Undefined for all, which is so unless many are idle. */
  active: readonly string[] | undefined;
  now: Time;
  /** Whether this is a replay, of which nobody is told. */
  isPast: boolean;
}

/** Stores what follows from a snapshot, together with it. */
export type RecordStep = (recording: Recording) => Promise<void>;

/** The time for which this replica runs the collector. */
export interface Term {
  lease: Lease;
  /** Aborts when the term ends. */
  signal: AbortSignal;
  /** Has an environment recorded although its facts have not changed. */
  recordSoon(environment: string): void;
}

/** Work for the replica that runs the collector. If it rejects, the collector starts afresh. */
export interface Job {
  /** The pause after each run. */
  everyMs: number;
  run(term: Term): Promise<void>;
}

/** What one feature adds to the plugin. List it in allFeatures.ts. */
export interface Feature {
  routes?: Route[];
  /** Called for each term. A failed transaction ends the term, so a step may remember what it wrote. */
  createRecordStep?(): RecordStep;
  jobs?: Job[];
}
