import type { ObjectRef } from '../../../names';

/** Where an object may send a request next. */
export type Hop =
  | ({ kind: 'Service' | 'TraefikService' | 'Middleware' } & ObjectRef)
  /** A DNS name, with or without a port. `mayLeave` allows one outside the cluster. */
  | { kind: 'host'; host: string; by: string; mayLeave?: boolean }
  /** `what` completes the sentence "It uses …". */
  | { kind: 'unknown'; what: string };

/** Linkerd in ingress mode sends a request wherever this header says. */
export const DST_OVERRIDE = 'l5d-dst-override';

/** The hop that setting a request header makes. An empty value removes the header. */
export function headerHops(name: string, value: string): Hop[] {
  return name.toLowerCase() === DST_OVERRIDE && value !== ''
    ? [{ kind: 'host', host: value, by: DST_OVERRIDE }]
    : [];
}

export const MALFORMED: Hop[] = [
  { kind: 'unknown', what: 'a spec that does not have the form of its kind' },
];
