import { valueOf } from '../facts';
import { LEGACY_NAMESPACE, splitRouteName } from '../names';
import type { AppClusterFacts, AppFacts } from '../status/AppFacts';
import { routesOf } from '../status/indexRouting';
import { inEachCluster } from './Rule';

function causeOf(
  { routing, traffic }: AppClusterFacts,
  app: AppFacts,
): string | undefined {
  if (routing.state === 'missing') {
    // A shim is absent by right when it is pruned, or about to be applied.
    const desired = valueOf(app.desired);
    const excused = desired
      ? desired.direct || desired.recent
      : app.desired.state === 'unavailable';
    return excused
      ? undefined
      : `there is no route ${splitRouteName(app.name)}. Check that Flux applies the app's shim there.`;
  }
  const routes = routesOf(routing);
  const ignored = routes.find(route => route.notInEffect);
  if (ignored) {
    return `route ${ignored.name} is not in effect: ${ignored.notInEffect}.`;
  }
  const { unrouted = 0, total, straddles } = valueOf(traffic) ?? {};
  if (routes.length && unrouted > 0 && !straddles) {
    return `${unrouted} of ${total} requests took the default route and followed no weight. Check that each port of ${LEGACY_NAMESPACE}/${app.name} has a route.`;
  }
  return undefined;
}

/** The route is missing or not accepted, or callers do not use it. */
export const routeNotInEffect = inEachCluster((facts, { app, where }) => {
  const cause = causeOf(facts, app);
  return cause
    ? {
        code: 'route-not-in-effect',
        severity: 'critical',
        message: `In ${where}, ${cause}`,
      }
    : undefined;
});
