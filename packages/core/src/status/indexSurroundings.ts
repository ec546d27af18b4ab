import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { indexDependencies } from '../callers/indexDependencies';
import {
  mapFact,
  type ClusterFacts,
  type EnvironmentFacts,
  type Fact,
  type QueryRows,
  type SeenCall,
} from '../facts';
import { meshOf } from '../mesh';
import { proxyName } from '../names';
import type { Steps } from '../Steps';
import { ClusterObjects } from './ClusterObjects';
import { Directory } from './Directory';
import { appNames } from './indexApps';
import { indexRouting } from './indexRouting';
import { IngressIndex } from './IngressIndex';

export interface ClusterSurroundings {
  objects: ClusterObjects;
  ingresses: IngressIndex;
  /** The Services in the legacy namespace that would send a request through a split again, and what each is. */
  splitting: Map<string, string>;
  /** By the ingress's name for where it sent them. */
  arrivals: Fact<Map<string | undefined, QueryRows['arrivals'][]>>;
}

/** What any app may depend on, and which seldom changes. It holds for as long as `findTouched` finds no more than some apps touched. */
export interface Surroundings {
  /** Of all apps, sorted. */
  names: string[];
  directory: Directory;
  clusters: Record<Cluster, ClusterSurroundings>;
  callsTo: Map<string, SeenCall[]>;
  dependencies: ReturnType<typeof indexDependencies>;
}

function* indexCluster(
  facts: ClusterFacts,
  cluster: Cluster,
  names: string[],
): Steps<ClusterSurroundings> {
  const objects = new ClusterObjects(facts, cluster);
  yield;
  const ingresses = new IngressIndex(objects);
  yield;
  const routingOf = indexRouting(facts);
  const splitting = new Map(
    names
      .filter(name => routingOf(name).state !== 'missing')
      .flatMap(name => [
        [name, 'the anchor'],
        [proxyName(name, cluster), 'the proxy'],
      ]),
  );
  yield;
  const mesh = meshOf(facts);
  const arrivals = mapFact(facts.arrivals, ({ rows }) =>
    Map.groupBy(rows, ({ target }) => mesh.readTarget(target)),
  );
  return { objects, ingresses, splitting, arrivals };
}

export function* indexSurroundings(
  facts: EnvironmentFacts,
  calls: readonly SeenCall[],
): Steps<Surroundings> {
  const names = appNames(facts);
  const directory = new Directory(facts);
  const clusters = {
    old: yield* indexCluster(facts.clusters.old, 'old', names),
    new: yield* indexCluster(facts.clusters.new, 'new', names),
  };
  const callsTo = Map.groupBy(calls, ({ app }) => app);
  yield;
  const dependencies = indexDependencies(names, calls, directory);
  return { names, directory, clusters, callsTo, dependencies };
}
