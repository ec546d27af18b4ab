import type { SourceStatus } from '@cluster-migration/backstage-plugin-common';
import {
  lastReading,
  type EnvironmentFacts,
  type Fact,
  type MetricFacts,
  type Windowed,
} from '../facts';
import { CLUSTERS } from '../names';

/** @param extras - Facts that only findings need. Without them the source lacks something, but answers. */
function sourceStatus(
  name: string,
  facts: Fact<unknown>[],
  extras: Fact<unknown>[] = [],
): SourceStatus {
  const failures = facts.filter(fact => fact.state === 'unavailable');
  const shortcomings = failures.length
    ? failures
    : [
        ...facts.filter(fact => fact.state === 'not-measured'),
        ...extras.filter(fact => fact.state === 'unavailable'),
      ];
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

/** Its queries are asked at different times, so it last answered when the latest of them, or of those that fail, was. */
function metricsStatus(name: string, facts: MetricFacts): SourceStatus {
  const needed = [
    facts.requests,
    facts.responses,
    facts.latency,
    facts.callers,
  ];
  const extras = [
    facts.callerRequests,
    facts.retries,
    facts.plaintext,
    facts.arrivals,
  ];
  const status = sourceStatus(name, needed, extras);
  const times = needed
    .filter(({ state }) => status.ok || state === 'unavailable')
    .flatMap(fact => lastReading<Windowed<unknown>>(fact) ?? [])
    .map(({ value, asOf }) => value.renewals?.at(-1)?.asOf ?? asOf);
  return times.length
    ? { ...status, asOf: new Date(Math.max(...times)).toISOString() }
    : status;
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
      const facts = clusters[cluster];
      // Advice to callers rests on the old cluster's endpoints, where they can be had.
      const needsEndpoints =
        cluster === 'old' && facts.endpoints.state !== 'not-measured';
      return [
        sourceStatus(
          `${cluster}/kubernetes`,
          [
            ...alternatives(facts.routes),
            facts.kustomizations,
            ...alternatives(facts.fluxSources),
            ...(needsEndpoints ? [facts.endpoints] : []),
          ],
          [
            facts.endpoints,
            facts.services,
            ...Object.values(facts.routeBlockers),
            ...Object.values(facts.forwarders),
            ...Object.values(facts.remotes),
            ...Object.values(facts.enforcers),
          ],
        ),
        metricsStatus(`${cluster}/prometheus`, facts),
      ];
    }),
    ...(catalog ? [sourceStatus('catalog', [catalog])] : []),
  ];
}
