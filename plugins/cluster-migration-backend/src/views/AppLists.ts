import type {
  AppList,
  AppStatus,
  EnvironmentStatus,
} from '@cluster-migration/backstage-plugin-common';
import { inSlices } from '@cluster-migration/collector';
import { mapInSteps, memoize } from '@cluster-migration/core';
import { hash } from 'node:crypto';

/** Whoever has an older one gets all apps. */
const REVISIONS_KEPT = 32;

/** What is remembered of a list that was sent. Its apps would take megabytes. */
interface Revision {
  id: string;
  names: string;
  apps: string[];
}

const digest = (value: object) =>
  hash('sha256', JSON.stringify(value), 'base64url');

const digestOfApp = memoize((app: AppStatus) => digest(app));

/** One environment's list of apps, whole or as what has changed. Revisions go by content, so replicas agree on them. */
export class AppLists {
  private readonly recent = new Map<string, Revision>();

  private readonly repliesFor = memoize(async (status: EnvironmentStatus) => {
    const apps = await inSlices(mapInSteps(status.apps, digestOfApp));
    const names = digest(status.apps.map(({ name }) => name));
    const revision = { id: digest(apps), names, apps };
    this.remember(revision);
    return {
      revision,
      whole: { ...status, revision: revision.id },
      bySince: new Map<string, AppList>(),
    };
  });

  /** Viewers who ask alike get the very same object. */
  async get(status: EnvironmentStatus, since?: string): Promise<AppList> {
    const { revision, whole, bySince } = await this.repliesFor(status);
    const earlier = since === undefined ? undefined : this.recent.get(since);
    if (earlier?.names !== revision.names) {
      return whole;
    }
    let reply = bySince.get(earlier.id);
    if (!reply) {
      const apps = status.apps.filter(
        (_, index) => revision.apps[index] !== earlier.apps[index],
      );
      // Each reply is serialised and kept apart, which most of the list is not worth.
      const isFew = apps.length <= status.apps.length / 2;
      reply = isFew ? { ...whole, since: earlier.id, apps } : whole;
      bySince.set(earlier.id, reply);
    }
    return reply;
  }

  private remember(revision: Revision) {
    this.recent.delete(revision.id);
    this.recent.set(revision.id, revision);
    for (const id of [...this.recent.keys()].slice(0, -REVISIONS_KEPT)) {
      this.recent.delete(id);
    }
  }
}
