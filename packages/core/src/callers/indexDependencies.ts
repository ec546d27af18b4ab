import type { Dependency } from '@cluster-migration/backstage-plugin-common';
import type { SeenCall } from '../facts';
import type { Directory } from '../status/Directory';

/** One app, or one team's workload, depending on another app. */
interface Edge {
  from: string | undefined;
  team: string | null;
  to: string;
  evidence: Dependency['evidence'];
}

/**
 * Joins the calls seen with what the catalog declares. Both are needed: a call
 * to a direct name passes no anchor, and a catalog is seldom complete.
 */
export function indexDependencies(
  apps: readonly string[],
  calls: readonly SeenCall[],
  directory: Directory,
) {
  const edges = [
    ...apps.flatMap(from =>
      directory.declaredDependencies(from).map((to): Edge => ({
        from,
        team: directory.teamOf(from),
        to,
        evidence: 'catalog',
      })),
    ),
    ...calls.map((call): Edge => ({
      from: directory.appOf(call),
      team: directory.teamOfCaller(call),
      to: call.app,
      evidence: 'observed',
    })),
  ].filter(({ from, to }) => from !== to);
  const outgoing = Map.groupBy(edges, ({ from }) => from);
  const incoming = Map.groupBy(edges, ({ to }) => to);

  return {
    /** By the name of the dependency. Where there is both, the evidence given is the call. */
    evidenceOfDependencies: (app: string) =>
      new Map(outgoing.get(app)?.map(({ to, evidence }) => [to, evidence])),
    dependentTeams: (app: string) =>
      [...new Set(incoming.get(app)?.flatMap(({ team }) => team ?? []))].sort(),
  };
}
