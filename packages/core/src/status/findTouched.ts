import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { isDeepStrictEqual } from 'node:util';
import {
  differOnlyInAge,
  lastReading,
  mapFact,
  QUERY_NAMES,
  valueOf,
  type ClusterFacts,
  type EnvironmentFacts,
  type Fact,
  type Windowed,
} from '../facts';
import { CLUSTERS, formatRef, LEGACY_NAMESPACE, perCluster } from '../names';
import type { AppFacts } from './AppFacts';
import { baselineOf } from './baselines';
import type { Basis } from './Basis';
import { serviceOfSlice } from './ClusterEndpoints';
import { isRecent } from './indexApps';
import { isLagging } from './lagOf';

/** Whether an app has to be evaluated again, going by its facts from before. */
type IsTouched = (app: AppFacts) => boolean;

/** Undefined if nothing of its kind has changed. */
type Change = (
  before: ClusterFacts,
  after: ClusterFacts,
  cluster: Cluster,
) => IsTouched | undefined;

/** The keys under which two lists hold something different. */
function changedKeys<T>(
  before: Fact<T[]> | undefined,
  after: Fact<T[]>,
  keyOf: (item: T) => string,
): string[] {
  const [a = [], b = []] = [before, after].map(
    it => it && lastReading(it)?.value,
  );
  if (a === b) {
    return [];
  }
  const [earlier, later] = [Map.groupBy(a, keyOf), Map.groupBy(b, keyOf)];
  return [
    ...[...later.keys()].filter(
      key => !isDeepStrictEqual(earlier.get(key), later.get(key)),
    ),
    ...[...earlier.keys()].filter(key => !later.has(key)),
  ];
}

function among(keys: readonly string[], keysOf: (app: AppFacts) => unknown[]) {
  const changed = new Set<unknown>(keys);
  return changed.size
    ? (app: AppFacts) => keysOf(app).some(key => changed.has(key))
    : undefined;
}

const routes: Change = (before, after) =>
  among(
    Object.entries(after.routes).flatMap(([group, fact]) =>
      changedKeys(before.routes[group], fact, ({ app }) => app),
    ),
    ({ name }) => [name],
  );

const kustomizations: Change = (before, after, cluster) =>
  among(
    changedKeys(before.kustomizations, after.kustomizations, formatRef),
    ({ clusters }) => [clusters[cluster].delivery.status.kustomization],
  );

const endpoints: Change = (before, after, cluster) =>
  among(
    changedKeys(before.endpoints, after.endpoints, serviceOfSlice),
    ({
      name,
      clusters: {
        [cluster]: { backends, wayIn },
      },
    }) =>
      [
        { namespace: LEGACY_NAMESPACE, name },
        ...CLUSTERS.flatMap(side => valueOf(backends[side])?.service ?? []),
        ...(valueOf(wayIn)?.backends.map(({ service }) => service) ?? []),
      ].map(formatRef),
  );

const renewals: Change = (before, after) => {
  const changed = QUERY_NAMES.flatMap(name => {
    const [a = [], b = []] = [before, after].map(
      facts => lastReading<Windowed<unknown>>(facts[name])?.value.renewals,
    );
    const isInBoth = (it: unknown) =>
      [a, b].every(list => list.some(each => isDeepStrictEqual(each, it)));
    return [...a, ...b].filter(it => !isInBoth(it));
  });
  return changed.some(({ anchors }) => !anchors)
    ? () => true
    : among(
        changed.flatMap(({ anchors = [] }) => anchors),
        ({ name }) => [name],
      );
};

const CHANGES = [routes, kustomizations, endpoints, renewals];

/** The facts, less what is traced to single apps. Whatever is added to them stays in, and so touches all. */
function outlineOf({ commits: _, ...facts }: EnvironmentFacts) {
  const clusters = perCluster(cluster => {
    const own = facts.clusters[cluster];
    const sweeps = QUERY_NAMES.map(name => [
      name,
      mapFact<Windowed<unknown>, unknown>(
        own[name],
        ({ renewals: __, ...swept }) => ({
          ...swept,
          // Unlike an object's age, it is the end of the window that the rules go by.
          end: lastReading<unknown>(own[name])?.asOf,
        }),
      ),
    ]);
    return {
      ...own,
      ...Object.fromEntries(sweeps),
      routes: Object.fromEntries(
        Object.entries(own.routes).map(([group, fact]) => [
          group,
          mapFact(fact, list => list.map(({ name, app }) => `${name} ${app}`)),
        ]),
      ),
      kustomizations: mapFact(own.kustomizations, list => list.map(formatRef)),
      endpoints: mapFact(own.endpoints, () => null),
    };
  });
  return { ...facts, clusters };
}

/**
 * Traces what has changed between two evaluations to the apps that it bears on.
 * Undefined if it cannot be traced, and so may bear on all apps and on their surroundings.
 */
export function findTouched(
  before: Basis,
  after: Basis,
): IsTouched | undefined {
  if (
    !isDeepStrictEqual(
      [before.rules, before.calls],
      [after.rules, after.calls],
    ) ||
    !differOnlyInAge(outlineOf(before.facts), outlineOf(after.facts))
  ) {
    return undefined;
  }
  const checks: IsTouched[] = [
    ...CLUSTERS.flatMap(it =>
      CHANGES.flatMap(
        change =>
          change(before.facts.clusters[it], after.facts.clusters[it], it) ?? [],
      ),
    ),
    ({ registration }) =>
      isRecent(registration, before) !== isRecent(registration, after),
    ({ name }) =>
      !isDeepStrictEqual(
        baselineOf(before.baselines, name),
        baselineOf(after.baselines, name),
      ),
  ];
  if (!isDeepStrictEqual(before.facts.commits, after.facts.commits)) {
    checks.push(isLagging);
  }
  return app => checks.some(isTouched => isTouched(app));
}
