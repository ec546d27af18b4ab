export type Labels = Readonly<Record<string, string>>;

/** A time series. It is told from others by identity, so keep one object for as long as it lives. */
export interface Series {
  readonly name: string;
  readonly labels: Labels;
}

/** A series and its value now. */
export interface Counter extends Series {
  value: number;
}

const PREFIX = 'outbound_http_route_backend';

/** The series that a Linkerd proxy keeps for each backend of a route. */
export const REQUESTS = `${PREFIX}_requests_total`;
export const STATUSES = `${PREFIX}_response_statuses_total`;
export const DURATION_SUM = `${PREFIX}_response_duration_seconds_sum`;
export const DURATION_COUNT = `${PREFIX}_response_duration_seconds_count`;
