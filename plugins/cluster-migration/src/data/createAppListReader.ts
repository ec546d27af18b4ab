import type {
  AppList,
  EnvironmentStatus,
} from '@cluster-migration/backstage-plugin-common';
import type { Http } from '../api/createHttp';
import { environmentPath } from '../api/paths';

function applyChanges(
  earlier: AppList,
  { since: _, ...changes }: AppList,
): AppList {
  const changed = new Map(changes.apps.map(app => [app.name, app]));
  return {
    ...changes,
    // The same list is not sorted and drawn again.
    apps: changed.size
      ? earlier.apps.map(app => changed.get(app.name) ?? app)
      : earlier.apps,
  };
}

/** Reads an environment's apps. While the last list is at hand, it asks only for those that have changed. */
export function createAppListReader(http: Http) {
  // Weakly, since it is for the cache of queries to say how long a list is kept.
  const latest = new Map<string, WeakRef<AppList>>();

  return async (environment: string): Promise<EnvironmentStatus> => {
    const earlier = latest.get(environment)?.deref();
    const reply = await http
      .get<AppList>(`${environmentPath(environment)}/apps`, {
        query: { since: earlier?.revision },
        longList: 'apps',
      })
      .catch(error => {
        // A backend of an earlier release refuses `since`.
        latest.delete(environment);
        throw error;
      });
    const status =
      earlier && reply.since ? applyChanges(earlier, reply) : reply;
    latest.set(environment, new WeakRef(status));
    return status;
  };
}
