import type { Backend } from '../linkerd/Routing';
import type { Responses } from '../linkerd/Sidecar';
import type { Random } from './Random';

/** What it costs to pass the proxy, the firewall and the other cluster's ingress. */
export const CROSSING_MS = 9;

const CLIENT_ERRORS = 0.01;
const USUAL_FAILURES = 0.0005;
const FAIL_FAST_SECONDS = 3;

/** The workload that a backend leads to. */
export interface Server {
  latencyMs: number;
  /** The share of requests that it fails, beyond the usual few. */
  failing: number;
  /** Whether it is in the other cluster. */
  isAcross: boolean;
  hasEndpoints: boolean;
}

/** How `count` requests to a backend end, and how long they take together. */
export function answer(
  count: number,
  backend: Backend,
  server: Server,
  random: Random,
): { responses: Responses[]; seconds: number } {
  const crossing = server.isAcross
    ? random.duration(count, CROSSING_MS / 1000)
    : 0;
  if (backend.state === 'missing') {
    return { responses: [{ status: '500', count }], seconds: 0 };
  }
  if (backend.state === 'no-endpoints') {
    return {
      responses: [{ status: '', error: 'FAIL_FAST', count }],
      seconds: count * FAIL_FAST_SECONDS,
    };
  }
  if (!server.hasEndpoints) {
    // The proxy is ready, so the mesh keeps choosing it, and the far ingress refuses.
    return { responses: [{ status: '503', count }], seconds: crossing };
  }
  const failed = random.some(
    count,
    Math.min(USUAL_FAILURES + server.failing, 1),
  );
  const refused = random.some(count - failed, CLIENT_ERRORS);
  return {
    responses: [
      { status: '200', count: count - failed - refused },
      { status: '404', count: refused },
      { status: '500', count: failed },
    ],
    seconds: random.duration(count, server.latencyMs / 1000) + crossing,
  };
}
