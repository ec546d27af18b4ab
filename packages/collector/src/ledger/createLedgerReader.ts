import {
  linkerd,
  mapInSteps,
  type LedgerQueries,
  type QueryScope,
  type SteppedPeriod,
  type Time,
} from '@cluster-migration/core';
import { inSlices } from '../inSlices';
import type { PrometheusClient } from '../prometheus/createPrometheusClient';
import type { Series } from '../prometheus/readReply';
import type { LedgerReader } from './LedgerReader';

/** Answers the ledger with a mesh's PromQL. */
export function createLedgerReader(
  client: PrometheusClient,
  queries: LedgerQueries = linkerd.ledger,
): LedgerReader {
  async function ask(
    promql: (scope: QueryScope) => string,
    { start, end, stepMs }: SteppedPeriod,
  ): Promise<Series[]> {
    const stepSeconds = stepMs / 1000;
    const query = promql({
      matchers: client.matchers,
      range: `${stepSeconds}s`,
    });
    // A query frontend moves a range to multiples of its step, and only lone steps lie elsewhere.
    if (start + stepMs === end) {
      return (await client.query(query, end)).map(({ labels, value }) => ({
        labels,
        points: [{ time: end, value }],
      }));
    }
    return client.queryRange(query, {
      start: start + stepMs,
      end,
      stepSeconds,
    });
  }

  return {
    async observed(steps) {
      const times = new Set<Time>();
      for (const promql of queries.observed) {
        if (times.size < (steps.end - steps.start) / steps.stepMs) {
          const [series] = await ask(promql, steps);
          series?.points.forEach(({ time }) => times.add(time));
        }
      }
      return [...times].sort((a, b) => a - b);
    },
    async series(name, steps) {
      const { promql, read } = queries.measures[name];
      return inSlices(
        mapInSteps(await ask(promql, steps), ({ labels, points }) => ({
          sidecar: queries.readSidecar(labels),
          about: read(labels),
          points,
        })),
      );
    },
  };
}
