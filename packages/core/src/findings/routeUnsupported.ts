import { inEachCluster } from './Rule';

/** The routes do not amount to one split, so the applied weight is unknown. */
export const routeUnsupported = inEachCluster(({ routing }, { where }) =>
  routing.state === 'unsupported'
    ? {
        code: 'route-unsupported',
        severity: 'warning',
        message: `In ${where}, ${routing.reason}. Give each route one catch-all rule, with the workload and the proxy as its backends.`,
      }
    : undefined,
);
