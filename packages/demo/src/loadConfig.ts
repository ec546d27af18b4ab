import type { Config } from '@backstage/config';
import { ConfigSources } from '@backstage/config-loader';

/** Merges configuration files as a Backstage backend does. A later file wins. */
export function loadConfig(files: readonly string[]): Promise<Config> {
  const targets = files.map(target => ({ type: 'path' as const, target }));
  return ConfigSources.toConfig(
    ConfigSources.defaultForTargets({ targets, watch: false }),
  );
}
