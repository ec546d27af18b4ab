import { isDeepStrictEqual } from 'node:util';
import {
  mapFact,
  notMeasured,
  valueOf,
  type EnvironmentFacts,
  type Fact,
  type RegisteredApp,
} from '../facts';
import { memoize } from '../memoize';
import type { DesiredApp } from '../repository/types';

const desiredByName = memoize(
  (apps: DesiredApp[]) =>
    new Map(apps.map(({ name, desired }) => [name, desired])),
);

/** Tells whether a commit wanted the same for an app as Git does now. */
export function indexCommits({ commits = {} }: EnvironmentFacts) {
  const registries = new Map(
    Object.entries(commits).map(([commit, apps]) => [
      commit,
      mapFact(apps, desiredByName),
    ]),
  );

  return (app: RegisteredApp | undefined) =>
    (commit: string): Fact<boolean> => {
      const registry =
        registries.get(commit) ??
        notMeasured(`Commit ${commit.slice(0, 7)} has not been read yet.`);
      const then = app && valueOf(registry)?.get(app.name);
      return then?.state === 'unreadable'
        ? notMeasured(
            `At commit ${commit.slice(0, 7)}, the weight cannot be read: ${then.reason}`,
          )
        : mapFact(registry, () => isDeepStrictEqual(then, app?.desired));
    };
}
