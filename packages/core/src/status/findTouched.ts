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
export type IsTouched = (app: AppFacts) => boolean;

export interface Touched {
  /** Whether a sweep has brought new figures or calls, which touch every app. */
  isSwept: boolean;
  inWiring: IsTouched;
  atAll: IsTouched;
}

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

/** The facts, less metrics and what is traced to single apps. Whatever is added to them stays in, and so touches all. */
function outlineOf({ commits: _, ...facts }: EnvironmentFacts) {
  const clusters = perCluster(cluster => {
    const own = facts.clusters[cluster];
    return {
      ...own,
      ...Object.fromEntries(QUERY_NAMES.map(name => [name, undefined])),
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

/** Whether the facts have changed in nothing but metrics and what is traced to single apps. */
export const isTraceable = (
  before: EnvironmentFacts,
  after: EnvironmentFacts,
) => differOnlyInAge(outlineOf(before), outlineOf(after));

/** What only a sweep changes. A metric's age counts, since it is the end of the window that the rules go by. */
function sweepOf({ facts, calls }: Basis) {
  const metrics = CLUSTERS.flatMap(cluster =>
    QUERY_NAMES.map(name =>
      mapFact<Windowed<unknown>, unknown>(
        facts.clusters[cluster][name],
        ({ renewals: _, ...swept }) => swept,
      ),
    ),
  );
  return { metrics, calls };
}

const anyOf =
  (checks: IsTouched[]): IsTouched =>
  app =>
    checks.some(isTouched => isTouched(app));

/**
 * Traces what has changed between two evaluations to the apps that it bears on.
 * Undefined if it cannot be traced, and so may bear on all apps and on the layout.
 */
export function findTouched(before: Basis, after: Basis): Touched | undefined {
  if (
    !isDeepStrictEqual(before.rules, after.rules) ||
    !isTraceable(before.facts, after.facts)
  ) {
    return undefined;
  }
  const tracing = (...changes: Change[]) =>
    CLUSTERS.flatMap(it =>
      changes.flatMap(
        change =>
          change(before.facts.clusters[it], after.facts.clusters[it], it) ?? [],
      ),
    );
  const inWiring = anyOf(tracing(routes, endpoints));
  if (!isDeepStrictEqual(sweepOf(before), sweepOf(after))) {
    return { isSwept: true, inWiring, atAll: () => true };
  }

  const checks: IsTouched[] = [
    inWiring,
    ...tracing(kustomizations, renewals),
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
  return { isSwept: false, inWiring, atAll: anyOf(checks) };
}
