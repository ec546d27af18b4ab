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

/** The outbound counters of one pod's Linkerd proxy. They last as long as the pod. */
export class Sidecar {
  readonly counters: Counter[] = [];
  readonly #podLabels: Labels;
  readonly #byBackend = new Map<string, Map<string, Counter>>();

  constructor(podLabels: Labels) {
    this.#podLabels = podLabels;
  }

  /** Counts requests sent to a backend. With none, only its request counter appears, at 0. */
  record(
    backend: Backend,
    responses: readonly Responses[],
    seconds: number,
  ): void {
    let total = 0;
    for (const { status, error = '', count } of responses) {
      if (count > 0) {
        this.#counter(backend, STATUSES, status, error).value += count;
        total += count;
      }
    }
    this.#counter(backend, REQUESTS).value += total;
    if (total > 0) {
      this.#counter(backend, DURATION_SUM).value += seconds;
      this.#counter(backend, DURATION_COUNT).value += total;
    }
  }

  #counter(
    backend: Backend,
    name: string,
    status?: string,
    error = '',
  ): Counter {
    const counters =
      this.#byBackend.get(backend.key) ?? new Map<string, Counter>();
    const key = status === undefined ? name : `${status}/${error}`;
    let counter = counters.get(key);
    if (!counter) {
      const outcome =
        status === undefined ? undefined : { http_status: status, error };
      counter = {
        name,
        labels: { ...backend.labels, ...outcome, ...this.#podLabels },
        value: 0,
      };
      this.#byBackend.set(backend.key, counters.set(key, counter));
      this.counters.push(counter);
    }
    return counter;
  }
}
