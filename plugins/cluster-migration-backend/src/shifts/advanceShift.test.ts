import { advanceShift } from './advanceShift';

const MERGED = Date.UTC(2026, 0, 1);
const at = new Date(MERGED).toISOString();
const shift = (steps = {}) => ({
  from: 20,
  to: 50,
  state: 'merged',
  steps: {
    opened: at,
    merged: at,
    appliedInOld: null,
    appliedInNew: null,
    observed: null,
    ...steps,
  },
});
const app = (desired, applied, verdict) => ({
  desired,
  old: { applied },
  new: { applied },
  verdict,
});

it.each([
  [
    'Git has not shown the merge yet',
    shift(),
    app(20, 20, 'in-sync'),
    10,
    'merged',
  ],
  [
    'Git never showed the merge',
    shift(),
    app(20, 20, 'in-sync'),
    120,
    'superseded',
  ],
  [
    'it was rolled back after being applied',
    shift({ appliedInOld: at }),
    app(20, 50, 'rolling-out'),
    10,
    'superseded',
  ],
  ['Git has moved on', shift(), app(90, 20, 'rolling-out'), 10, 'superseded'],
  ['the app is gone', shift(), undefined, 10, 'superseded'],
  ['desired is unknown', shift(), app(null, 50, 'unknown'), 120, 'merged'],
  [
    'there is too little traffic to tell',
    shift(),
    app(50, 50, 'too-little-traffic'),
    120,
    'merged',
  ],
  ['traffic follows', shift(), app(50, 50, 'in-sync'), 120, 'live'],
])('a merged shift, when %s', (_, before, status, secondsLater, state) => {
  const now = MERGED + secondsLater * 1000;
  expect(advanceShift(before, status, { gitReadAt: now, now }).state).toBe(
    state,
  );
});
