import type { DesiredApp } from '../repository/types';
import type { RegisteredApp } from './EnvironmentFacts';
import type { Time } from './Fact';
import type { SplitRoute } from './ObjectFacts';

const weightOf = ({ split }: SplitRoute) =>
  split.state === 'split' ? split.weight : null;

/**
 * Dates each route's last change of weight. An object can only say when it was
 * last written at all, so an earlier reading, where there is one, knows better.
 */
export function dateRouteChanges(
  routes: SplitRoute[],
  previous: SplitRoute[] | undefined,
  now: Time,
): SplitRoute[] {
  const before = new Map(previous?.map(route => [route.name, route]));
  return routes.map(route => {
    const earlier = before.get(route.name);
    if (!earlier) {
      return route;
    }
    const changedAt =
      weightOf(earlier) === weightOf(route) ? earlier.changedAt : now;
    return changedAt === route.changedAt ? route : { ...route, changedAt };
  });
}

/**
 * Dates each app's last change in Git. With no earlier reading, all that is
 * known is that it was not after the head commit.
 */
export function dateDesiredChanges(
  apps: DesiredApp[],
  previous: RegisteredApp[] | undefined,
  times: { headCommit: Time | null; now: Time },
): RegisteredApp[] {
  if (!previous) {
    return apps.map(app => ({ ...app, changedAt: times.headCommit }));
  }
  const before = new Map(previous.map(app => [app.name, app]));
  return apps.map(app => {
    const earlier = before.get(app.name);
    const unchanged =
      earlier &&
      JSON.stringify(earlier.desired) === JSON.stringify(app.desired);
    return { ...app, changedAt: unchanged ? earlier.changedAt : times.now };
  });
}
