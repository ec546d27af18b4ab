/** The text of an app's history. */
export const historyMessages = {
  title: 'History',
  range: {
    label: 'Period',
    '1h': '1h',
    '24h': '24h',
    '7d': '7d',
    '30d': '30d',
    '1y': '1y',
  },
  weights: 'Weight',
  observedIn: { old: 'Observed in old', new: 'Observed in new' },
  errors: 'Errors',
  latency: 'Mean latency',
  noValue: 'no data',
  none: 'Nothing was collected in this period.',
  event: {
    'desired-changed': 'Desired went from {{from}} to {{to}}',
    'applied-changed': 'Applied went from {{from}} to {{to}}',
    'shift-requested': 'A shift from {{from}} to {{to}} was asked for',
    in: { old: 'in the old cluster', new: 'in the new cluster' },
    by: 'by {{actor}}',
    count_one: '{{count}} event in this period',
    count_other: '{{count}} events in this period',
  },
} as const;
