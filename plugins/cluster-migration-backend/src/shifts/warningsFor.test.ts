import { warningsFor } from './warningsFor';

it.each([
  [10, 50, 'in-sync', false, []],
  [10, 50, 'unknown', false, [/10%, is not confirmed to be live\. Because\./]],
  [50, 10, 'unknown', false, []],
  [
    100,
    90,
    'in-sync',
    true,
    [/no pods in the old cluster, so the 10% of requests/],
  ],
  [90, 100, 'in-sync', true, []],
])(
  'from %i to %i, %s, old workload retired: %s',
  (from, to, verdict, retired, expected) => {
    const view = {
      app: () => ({ verdict, explanation: 'Because.' }),
      isOldWorkloadRetired: () => retired,
    };
    expect(warningsFor(view, { app: 'orders', from, to })).toEqual(
      expected.map(pattern => expect.stringMatching(pattern)),
    );
  },
);
