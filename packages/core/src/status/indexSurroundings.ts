import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import { indexDependencies } from '../callers/indexDependencies';
import {
  mapFact,
  type ClusterFacts,
  type Fact,
  type QueryRows,
  type SeenCall,
} from '../facts';
import { meshOf } from '../mesh';
import { perCluster } from '../names';
import type { Steps } from '../Steps';
import type { Basis } from './Basis';
import type { Layout } from './indexLayout';

/** By the ingress's name for where it sent them. */
export type Arrivals = Fact<Map<string | undefined, QueryRows['arrivals'][]>>;

/** What any app may depend on: the layout, and what the last sweep saw pass through it. */
export interface Surroundings extends Layout {
  arrivals: Record<Cluster, Arrivals>;
  callsTo: Map<string, SeenCall[]>;
  dependencies: ReturnType<typeof indexDependencies>;
}

function indexArrivals(facts: ClusterFacts): Arrivals {
  const mesh = meshOf(facts);
  return mapFact(facts.arrivals, ({ rows }) =>
    Map.groupBy(rows, ({ target }) => mesh.readTarget(target)),
  );
}

export function* indexSurroundings(
  { facts, calls }: Basis,
  { names, directory, clusters }: Layout,
): Steps<Surroundings> {
  const arrivals = perCluster(it => indexArrivals(facts.clusters[it]));
  const callsTo = Map.groupBy(calls, ({ app }) => app);
  yield;
  const dependencies = indexDependencies(names, calls, directory);
  return { names, directory, clusters, arrivals, callsTo, dependencies };
}
