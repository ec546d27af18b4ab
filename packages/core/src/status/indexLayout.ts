import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type { ClusterFacts, EnvironmentFacts } from '../facts';
import { proxyName } from '../names';
import type { Steps } from '../Steps';
import { ClusterObjects } from './ClusterObjects';
import { Directory } from './Directory';
import { appNames } from './indexApps';
import { indexRouting } from './indexRouting';
import { IngressIndex } from './IngressIndex';

export interface ClusterLayout {
  objects: ClusterObjects;
  ingresses: IngressIndex;
  /** The Services in the legacy namespace that would send a request through a split again, and what each is. */
  splitting: Map<string, string>;
}

/** The apps, owners and objects that any app may depend on. It holds for as long as `findTouched` can trace what changes. */
export interface Layout {
  /** Of all apps, sorted. */
  names: string[];
  directory: Directory;
  clusters: Record<Cluster, ClusterLayout>;
}

function* indexCluster(
  facts: ClusterFacts,
  cluster: Cluster,
  names: string[],
): Steps<ClusterLayout> {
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
  return { objects, ingresses, splitting };
}

export function* indexLayout(facts: EnvironmentFacts): Steps<Layout> {
  const names = appNames(facts);
  const directory = new Directory(facts);
  const clusters = {
    old: yield* indexCluster(facts.clusters.old, 'old', names),
    new: yield* indexCluster(facts.clusters.new, 'new', names),
  };
  return { names, directory, clusters };
}
