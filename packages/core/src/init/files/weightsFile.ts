import { toYaml } from '../../render/toYaml';

/** A team's new file, with each of the apps at 0. */
export function weightsFile(apps: readonly string[] = []): string {
  const entries = apps.map(app => toYaml({ [app]: { weight: 0 } }));
  return `# Percent of requests served by the new cluster.\n${entries.join('')}`;
}
