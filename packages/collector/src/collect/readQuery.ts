import {
  known,
  notMeasured,
  unavailable,
  type Fact,
  type QueryName,
  type QueryRows,
  type QueryWindow,
  type Windowed,
} from '@cluster-migration/core';
import { describeError } from '../describeError';
import type { MetricsReader } from '../readers';

/** Asks one named query. No rows mean no requests only if the mesh's traffic is measured at all. */
export async function readQuery<Name extends QueryName>(
  reader: MetricsReader,
  name: Name,
  window: QueryWindow,
  previous: Fact<Windowed<QueryRows[Name]>>,
): Promise<Fact<Windowed<QueryRows[Name]>>> {
  try {
    let rows = await reader.query(name, window);
    if (rows.length === 0 && !(await reader.isMeasured(window))) {
      return notMeasured(
        "Prometheus holds none of the mesh's outbound route metrics for this cluster and window. Check the scrape configuration and `matchers`.",
      );
    }
    if (rows.length === 0 && previous.state !== 'known') {
      // The first samples may have arrived between the two questions.
      rows = await reader.query(name, window);
    }
    return known({ seconds: window.seconds, rows }, window.end);
  } catch (error) {
    return unavailable(describeError(error), previous);
  }
}
