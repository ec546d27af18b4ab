import type { AppStatus } from '@cluster-migration/backstage-plugin-common';

/**
 * The names of the apps whose findings were all spelled out for an app before them. One suspended
 * Kustomization would otherwise fill the page with the same sentence.
 */
export function repeatingApps(apps: AppStatus[]): Set<string> {
  const said = new Set<string>();
  const repeating = new Set<string>();

  for (const { name, findings } of apps) {
    if (
      findings.length > 0 &&
      findings.every(({ message }) => said.has(message))
    ) {
      repeating.add(name);
    }
    findings.forEach(({ message }) => said.add(message));
  }
  return repeating;
}
