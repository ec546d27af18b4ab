/** The teams that the given apps or callers belong to, sorted, each once. */
export function teamsOf(members: { team: string | null }[]): string[] {
  return [...new Set(members.flatMap(({ team }) => team ?? []))].sort();
}
