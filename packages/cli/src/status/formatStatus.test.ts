import { formatStatus } from './formatStatus';

const cluster = (applied, observed, requests) => ({
  applied,
  observed,
  requests,
});
const app = (name, more) => ({
  name,
  team: 'shop',
  stage: 'shifting',
  desired: 20,
  callerCount: 2,
  verdict: 'in-sync',
  explanation: 'Fine.',
  findings: [],
  ...more,
});

it('shows unknown, no requests and pruned each as what it is, and says a shared finding once', () => {
  const findings = [{ message: 'Flux is \u001b[2Jsuspended.' }];
  const status = {
    windowSeconds: 300,
    sources: [
      { name: 'git', ok: true },
      { name: 'new/prometheus', ok: false, message: 'It is down.' },
    ],
    apps: [
      app('orders', {
        old: cluster(20, 19.6, 4210),
        new: cluster(20, null, 0),
        findings,
      }),
      app('cart', {
        team: null,
        desired: null,
        callerCount: null,
        verdict: 'unknown',
        old: cluster(0, 0, 7),
        new: cluster(null, null, null),
        findings,
      }),
      app('search', {
        stage: 'direct',
        desired: 100,
        old: cluster(null, null, 0),
        new: cluster(null, null, 0),
      }),
    ],
  };

  expect(formatStatus(status, 86_400).split('\n')).toEqual([
    'APP     TEAM  STAGE     DESIRED  OLD APPLIED  OLD OBSERVED   NEW APPLIED  NEW OBSERVED  CALLERS  VERDICT',
    'orders  shop  shifting  20%      20%          19.6% of 4210  20%          no requests   2        in sync',
    'cart    ?     shifting  ?        0%           0% of 7        ?            ?             ?        unknown',
    'search  shop  direct    100%     pruned       no requests    pruned       no requests   2        in sync',
    '',
    'Observed covers the last 5 min, callers the last 1 d. ? is unknown.',
    '',
    'new/prometheus is unavailable: It is down.',
    '',
    'orders, cart: Flux is  [2Jsuspended.',
    '',
  ]);
});
