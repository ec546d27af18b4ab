import { exceedsChance } from './trafficDiverges';

it.each([
  [3, 10, 50, false],
  [0, 10, 50, false],
  [0, 100, 50, true],
  [100, 100, 50, true],
  // Within the tolerance at any volume, and just outside it at a large one.
  [519_000, 1_000_000, 50, false],
  [525_000, 1_000_000, 50, true],
  [0, 1_000_000, 1, false],
  [0, 1000, 0, false],
  [1, 1000, 0, true],
  [1000, 1000, 100, false],
  [999, 1000, 100, true],
])('%i of %i at weight %i: %s', (toNew, total, weight, expected) => {
  expect(exceedsChance(toNew, total, weight)).toBe(expected);
});
