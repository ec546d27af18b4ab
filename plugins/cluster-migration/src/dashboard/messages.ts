/** The text of the dashboard. */
export const dashboardMessages = {
  title: 'Apps in {{environment}}',
  subtitle:
    'Weights are the share served by the new cluster. Traffic over {{window}}, collected {{age}}.',
  summary: {
    label: 'Summary',
    attention: 'Need attention',
    stale: 'out of date',
    unknown: '{{value}} unknown',
    'rolling-out': '{{value}} rolling out',
    'too-little-traffic': '{{value}} too quiet',
    besides: 'plus {{counts}}',
    ofAll_one: 'of {{count}} app',
    ofAll_other: 'of {{count}} apps',
    stage: {
      'old-only': 'served by old',
      shifting: 'served by both',
      moved: 'served by new',
      direct: 'shim pruned',
      unknown: 'cannot be told',
    },
  },
  filter: {
    search: 'Search apps',
    mine: 'Mine',
    dependencies: 'My dependencies',
    matching: '{{shown}} of {{total}}',
  },
  column: {
    name: 'App',
    nameDetail: 'team',
    verdict: 'Verdict',
    stageDetail: 'stage',
    splitDetail: 'applied, observed',
    errors: 'Errors',
    latency: 'Latency',
    sidesDetail: 'old, new',
    callers: 'Callers',
    revision: 'Revision',
  },
  callersOf_one: '{{count}} caller of {{app}}',
  callersOf_other: '{{count}} callers of {{app}}',
  callersUnknown: 'No caller is known, but a cluster’s metrics cannot be read.',
  empty: {
    title: 'No apps in {{environment}} yet',
    description:
      'An app appears once it is registered in the weights repository, or once a cluster has a route named <app>-migration.',
    unread: 'No apps are known in {{environment}}',
    unreadDescription:
      'There may well be some: not every source could be read.',
    filtered: 'No app matches these filters',
  },
} as const;
