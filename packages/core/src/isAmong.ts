/** Whether a group from `migration.yaml` or the catalog is among a user's ownership references. */
export function isAmong(
  group: string | null | undefined,
  ownershipRefs: readonly string[],
): boolean {
  return ownershipRefs.some(ref => ref.toLowerCase() === group?.toLowerCase());
}
