import { dateDesiredChanges, dateRouteChanges } from './dateChanges';

const route = (name, weight, changedAt) => ({
  name,
  split: { state: 'split', weight },
  changedAt,
});
const app = (name, weight, changedAt) => ({
  name,
  desired: { state: 'weight', weight },
  changedAt,
});
const times = list => list.map(({ changedAt }) => changedAt);

it("dates a route by its weight where it was seen before, and else by the object's word", () => {
  const before = [route('relabelled', 10, 1), route('shifted', 10, 1)];
  const after = [
    route('relabelled', 10, 7),
    route('shifted', 50, 7),
    route('unseen', 50, 7),
  ];
  expect(times(dateRouteChanges(after, before, 9))).toEqual([1, 9, 7]);
});

it("does not let one app's commit make another's weight recent", () => {
  const apps = [app('same', 10), app('shifted', 50), app('registered', 0)];
  const clock = { headCommit: 7, now: 9 };
  expect(
    times(
      dateDesiredChanges(
        apps,
        [app('same', 10, 1), app('shifted', 10, 1)],
        clock,
      ),
    ),
  ).toEqual([1, 9, 9]);
  expect(times(dateDesiredChanges(apps, undefined, clock))).toEqual([7, 7, 7]);
});
