/** The text of an app's page. */
export const appMessages = {
  team: 'Team {{team}}',
  noTeam: 'No team',
  inCatalog: 'See it in the catalog',
  notInCatalog: 'No catalog entity is linked',
  notFound: {
    title: 'There is no app named “{{app}}”',
    description:
      'It was not found in the weights repository or among the clusters’ routes, in any environment.',
  },
  collected: 'Collected {{age}}',
  stageUnknown: 'Stage unknown',
  weights: {
    title: 'Served by the new cluster',
    requests: 'Requests',
    requestsIn: '{{value}} in {{window}}',
    flux: 'Flux',
  },
  sides: {
    title: 'Errors and latency',
    window: 'Last {{window}}',
    responses: 'Responses',
    errorRate: 'Errors',
    latencyMs: 'Mean latency',
  },
  callers: {
    title: 'Callers',
    all_one: 'See its address',
    all_other: 'See all {{count}}, with addresses',
  },
  dependencies: {
    title: 'Dependencies',
    none: 'None was seen in its traffic, and the catalog declares none.',
    evidence: { observed: 'seen in traffic', catalog: 'from the catalog' },
    applied: { old: 'Applied in old', new: 'Applied in new' },
    app: 'App',
  },
} as const;
