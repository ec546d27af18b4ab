import { isDeepStrictEqual } from 'node:util';
import { CLUSTERS } from '../names';
import type { EnvironmentFacts } from './EnvironmentFacts';
import type { Fact } from './Fact';

function withoutAge({
  registry,
  commits = {},
  catalog,
  clusters,
}: EnvironmentFacts): unknown[] {
  const facts: (Fact<unknown> | undefined)[] = [
    registry,
    ...Object.values(commits),
    catalog,
    ...CLUSTERS.flatMap(cluster => {
      const { routes, fluxSources, ...single } = clusters[cluster];
      return [
        ...Object.values(routes),
        ...Object.values(fluxSources),
        ...Object.values(single),
      ];
    }),
  ];
  return facts.map(fact => (fact?.state === 'known' ? fact.value : fact));
}

/** Whether later facts merely confirm earlier ones, as most polls and every renewed watch do. */
export function differOnlyInAge(
  a: EnvironmentFacts,
  b: EnvironmentFacts,
): boolean {
  return isDeepStrictEqual(withoutAge(a), withoutAge(b));
}
