/** Why a Service is not taken into the registry. */
export interface Refusal {
  code:
    | 'external-name'
    | 'headless'
    | 'no-selector'
    | 'not-http'
    | 'no-team'
    | 'existing-route'
    | 'service-profile'
    | 'name-taken'
    | 'refused-by-check';
  reason: string;
}
