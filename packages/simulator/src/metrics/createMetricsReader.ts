import type {
  QueryName,
  QueryRows,
  QueryWindow,
} from '@cluster-migration/core';
import { SECOND } from '../durations';
import type { Description } from './describeSeries';
import type { Samples } from './Samples';
import type { SampleStore } from './SampleStore';
import { DURATION_COUNT, DURATION_SUM, REQUESTS, STATUSES } from './Series';

/** How far before a window a counter must have been absent to count as born in it. */
const LOOKBACK_SECONDS = 600;

/** What the collector asks of a cluster's metrics. */
export interface MetricsReader {
  query<Name extends QueryName>(
    name: Name,
    window: QueryWindow,
  ): Promise<QueryRows[Name][]>;
  isMeasured(window: QueryWindow): Promise<boolean>;
}

type Answers = {
  [Name in QueryName]: (
    store: SampleStore,
    window: QueryWindow,
  ) => QueryRows[Name][];
};

const answers: Answers = {
  requests: (store, window) =>
    totals(store, REQUESTS, 'requests', samples =>
      samples.increase(window),
    ).map(({ about, total }) => ({
      ...about.target,
      route: about.route,
      count: total,
    })),

  responses(store, window) {
    const scrapedBefore = new Set(
      [...store.family(REQUESTS)]
        .filter(({ samples }) => existedBefore(samples, window))
        .map(({ about }) => about?.source),
    );
    // A status's counter appears with its first responses, so in a pod that was already
    // being scraped, all of a new one belongs to the window.
    const measure = (samples: Samples, { source }: Description) =>
      !existedBefore(samples, window) && scrapedBefore.has(source)
        ? samples.max(window)
        : samples.increase(window);
    return totals(store, STATUSES, 'responses', measure).map(
      ({ about, total }) => ({
        ...about.target,
        outcome: about.outcome,
        count: total,
      }),
    );
  },

  latency(store, window) {
    const totalsOf = (name: string) =>
      totals(store, name, 'latency', samples => samples.increase(window));
    const counts = new Map(
      totalsOf(DURATION_COUNT).map(({ about, total }) => [
        about.rowKeys.latency,
        total,
      ]),
    );
    return totalsOf(DURATION_SUM).flatMap(({ about, total }) => {
      const count = counts.get(about.rowKeys.latency);
      return count === undefined
        ? []
        : [{ ...about.target, seconds: total, count }];
    });
  },

  callers(store, window) {
    // A Job that is scraped once shows no growth, but its counter was not there before.
    const measure = (samples: Samples) =>
      samples.increase(window) ||
      (existedBefore(samples, window) ? undefined : samples.max(window));
    return totals(store, REQUESTS, 'callers', measure)
      .filter(({ total }) => total > 0)
      .map(({ about }) => ({
        anchor: about.target.anchor,
        caller: about.caller,
      }));
  },
};

/** Answers the named queries from scraped samples, in process. */
export function createMetricsReader(store: SampleStore): MetricsReader {
  return {
    query: async (name, window) => answers[name](store, window),
    isMeasured: async window =>
      [...store.family(REQUESTS)].some(
        ({ samples }) => samples.increase(window) !== undefined,
      ),
  };
}

function existedBefore(
  samples: Samples,
  { end, seconds }: QueryWindow,
): boolean {
  return samples.hasAnyIn({
    end: end - seconds * SECOND,
    seconds: LOOKBACK_SECONDS,
  });
}

/** Adds up, for each row of a query, the series that `measure` gives a value for. */
function totals(
  store: SampleStore,
  metric: string,
  query: QueryName,
  measure: (samples: Samples, about: Description) => number | undefined,
) {
  const rows = new Map<string, { about: Description; total: number }>();
  for (const { about, samples } of store.family(metric)) {
    const value = about ? measure(samples, about) : undefined;
    if (about && value !== undefined) {
      const key = about.rowKeys[query];
      const row = rows.get(key);
      if (row) {
        row.total += value;
      } else {
        rows.set(key, { about, total: value });
      }
    }
  }
  return [...rows.values()];
}
