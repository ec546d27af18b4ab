import {
  DURATION_COUNT,
  DURATION_SUM,
  REQUESTS,
  STATUSES,
  type Counter,
  type Labels,
} from '../metrics/Series';
import type { Backend } from './Routing';

/** Responses that ended in the same way. The status is empty if none arrived. */
export interface Responses {
  status: string;
  error?: string;
  count: number;
}

interface BackendCounters {
  requests: Counter;
  statuses: Map<string, Counter>;
  durationSum?: Counter;
  durationCount?: Counter;
}

/** The outbound counters of one pod's Linkerd proxy. They last as long as the pod. */
export class Sidecar {
  readonly counters: Counter[] = [];
  readonly #podLabels: Labels;
  readonly #byBackend = new Map<string, BackendCounters>();

  constructor(podLabels: Labels) {
    this.#podLabels = podLabels;
  }

  /** Counts requests sent to a backend. With none, only its request counter appears, at 0. */
  record(
    backend: Backend,
    responses: readonly Responses[],
    seconds: number,
  ): void {
    let own = this.#byBackend.get(backend.key);
    if (!own) {
      own = { requests: this.#create(REQUESTS, backend), statuses: new Map() };
      this.#byBackend.set(backend.key, own);
    }
    for (const { status, error = '', count } of responses) {
      if (count === 0) {
        continue;
      }
      if (!own.statuses.has(status + error)) {
        own.statuses.set(
          status + error,
          this.#create(STATUSES, backend, { http_status: status, error }),
        );
      }
      own.statuses.get(status + error)!.value += count;
      own.requests.value += count;
      own.durationCount ??= this.#create(DURATION_COUNT, backend);
      own.durationCount.value += count;
    }
    if (own.durationCount) {
      own.durationSum ??= this.#create(DURATION_SUM, backend);
      own.durationSum.value += seconds;
    }
  }

  #create(name: string, backend: Backend, outcome?: Labels): Counter {
    const counter = {
      name,
      labels: { ...backend.labels, ...outcome, ...this.#podLabels },
      value: 0,
    };
    this.counters.push(counter);
    return counter;
  }
}
