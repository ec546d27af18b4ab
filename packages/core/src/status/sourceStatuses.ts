import type { SourceStatus } from '@cluster-migration/backstage-plugin-common';
import { lastReading, type EnvironmentFacts, type Fact } from '../facts';
import { CLUSTERS } from '../names';

function sourceStatus(name: string, facts: Fact<unknown>[]): SourceStatus {
  const failures = facts.filter(fact => fact.state === 'unavailable');
  const shortcomings = failures.length
    ? failures
    : facts.filter(fact => fact.state === 'not-measured');
  const times = facts.flatMap(fact => lastReading(fact)?.asOf ?? []);
  return {
    name,
    ok: failures.length === 0,
    message:
      [...new Set(shortcomings.map(({ reason }) => reason))].join(' ') ||
      undefined,
    asOf: times.length ? new Date(Math.min(...times)).toISOString() : undefined,
  };
}

/** A cluster needs only one of the alternatives, so a missing CRD is worth a word only if all are missing. */
function alternatives(byKind: Record<string, Fact<unknown>>): Fact<unknown>[] {
  const installed = Object.values(byKind).filter(
    ({ state }) => state !== 'not-measured',
  );
  return installed.length ? installed : Object.values(byKind);
}

/** The state of every source behind an environment's facts. */
export function sourceStatuses({
  registry,
  catalog,
  clusters,
}: EnvironmentFacts): SourceStatus[] {
  return [
    ...(registry ? [sourceStatus('git', [registry])] : []),
    ...CLUSTERS.flatMap(cluster => {
      const {
        routes,
        kustomizations,
        fluxSources,
        endpoints,
        requests,
        responses,
        latency,
        callers,
      } = clusters[cluster];
      return [
        sourceStatus(`${cluster}/kubernetes`, [
          ...alternatives(routes),
          kustomizations,
          ...alternatives(fluxSources),
          ...(endpoints ? [endpoints] : []),
        ]),
        sourceStatus(`${cluster}/prometheus`, [
          requests,
          responses,
          latency,
          callers,
        ]),
      ];
    }),
    ...(catalog ? [sourceStatus('catalog', [catalog])] : []),
  ];
}
