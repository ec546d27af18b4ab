import type {
  Cluster,
  SideHealth,
} from '@cluster-migration/backstage-plugin-common';
import {
  valueOf,
  type BackendRow,
  type EnvironmentFacts,
  type Fact,
  type Windowed,
} from '../facts';
import { CLUSTERS, perCluster } from '../names';
import { percent, sumOf } from '../percent';
import type { AppFacts } from './AppFacts';
import { byAnchor } from './indexApps';

/** One side's rows from both clusters, or undefined: half of the callers could be the healthy half. */
function indexSides<Row extends BackendRow>(
  factOf: (cluster: Cluster) => Fact<Windowed<Row>>,
) {
  const tables = perCluster(
    cluster => valueOf(byAnchor(factOf(cluster)))?.rows,
  );
  return (app: AppFacts, side: Cluster): Row[] | undefined =>
    tables.old && tables.new
      ? CLUSTERS.flatMap(cluster =>
          (tables[cluster]?.get(app.name) ?? []).filter(
            ({ backend }) => app.clusters[cluster].sideOf(backend) === side,
          ),
        )
      : undefined;
}

/** Tells each side's error rate and latency, as callers in both clusters saw them. */
export function indexSideHealth({
  clusters,
}: EnvironmentFacts): (app: AppFacts, side: Cluster) => SideHealth {
  const responsesOf = indexSides(cluster => clusters[cluster].responses);
  const latencyOf = indexSides(cluster => clusters[cluster].latency);
  const total = (rows: { count: number }[]) =>
    sumOf(rows, ({ count }) => count);

  return (app, side) => {
    const responses = responsesOf(app, side);
    const failures =
      responses?.filter(({ outcome }) => outcome === 'failure') ?? [];
    const timed = latencyOf(app, side) ?? [];
    const finished = responses ? Math.round(total(responses)) : null;
    return {
      responses: finished,
      errorRate:
        responses && finished
          ? percent(total(failures), total(responses))
          : null,
      latencyMs: total(timed)
        ? Math.round(
            (sumOf(timed, ({ seconds }) => seconds) / total(timed)) * 10_000,
          ) / 10
        : null,
    };
  };
}
