import type { ObjectRef } from '../names';

/** What every row about an anchor's traffic to one backend has. */
export interface BackendRow {
  /** The name of the Service called, in the legacy namespace. */
  anchor: string;
  /** The Service chosen. `null` if the mesh had none to choose, as when it is missing. */
  backend: ObjectRef | null;
}

/** A workload, by its top-level owner: a CronJob, not one of its Jobs. */
export interface Workload {
  namespace: string;
  kind: string;
  name: string;
}

/**
 * The closed set of questions that a metrics source answers, each for all of a
 * cluster's anchors at once, with the row that each gives. None names a mesh.
 * Counts are increases over the window, and need not be whole or above zero.
 */
export interface QueryRows {
  /** Requests dispatched. `route` is `null` where no route applied. */
  requests: BackendRow & { route: ObjectRef | null; count: number };
  /** Responses finished. A failure is a 5xx or a transport error. */
  responses: BackendRow & {
    outcome: 'success' | 'client-error' | 'failure';
    count: number;
  };
  /** The total duration of responses, and how many it covers. */
  latency: BackendRow & { seconds: number; count: number };
  /** Workloads that sent at least one request, each once per anchor. */
  callers: { anchor: string; caller: Workload };
}

export type QueryName = keyof QueryRows;

/** The period that a query covers: `seconds` up to the time `end`. */
export interface QueryWindow {
  end: number;
  seconds: number;
}
