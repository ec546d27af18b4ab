import type { Config } from '@backstage/config';
import { ConflictError } from '@backstage/errors';
import {
  connectGitHub,
  GitHubRepository,
  readSettings,
  resolverForProcess,
  type Settings,
} from '@cluster-migration/collector';

/** The configured weights repository. A host may have none yet, so this waits until an action needs it. */
export async function openRepository(
  config: Config,
): Promise<{ settings: Settings; github: GitHubRepository }> {
  const settings = config.has('clusterMigration.repository.url')
    ? readSettings(config, await resolverForProcess())
    : undefined;
  if (settings?.repository?.kind !== 'github') {
    throw new ConflictError(
      'Set clusterMigration.repository.url to register apps from here.',
    );
  }
  const { url, branch } = settings.repository;
  return {
    settings,
    github: new GitHubRepository(connectGitHub(url, config), branch),
  };
}
