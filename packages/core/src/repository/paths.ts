import type { Cluster } from '@cluster-migration/backstage-plugin-common';

export const MIGRATION_FILE = 'migration.yaml';

/** Where GitHub looks for CODEOWNERS. It uses the first that exists. */
export const CODEOWNERS_FILES = [
  '.github/CODEOWNERS',
  'CODEOWNERS',
  'docs/CODEOWNERS',
] as const;

/** What a file is for, going by its path. */
export type FileRole =
  | { kind: 'migration' | 'codeowners' | 'other' }
  | { kind: 'app'; app: string }
  | { kind: 'weights'; environment: string; team: string }
  | { kind: 'extra'; environment: string; cluster: Cluster; name: string };

const APP = /^base\/apps\/([^/]+)\.yaml$/;
const WEIGHTS = /^overlays\/([^/]+)\/teams\/([^/]+)\/weights\.yaml$/;
const EXTRA = /^base\/extra\/([^/]+)\/(old|new)\/([^/]+\.yaml)$/;

export function roleOf(path: string): FileRole {
  if (path === MIGRATION_FILE) return { kind: 'migration' };
  if (CODEOWNERS_FILES.some(it => it === path)) return { kind: 'codeowners' };

  const [, app] = APP.exec(path) ?? [];
  if (app) return { kind: 'app', app };

  const [, overlay, team] = WEIGHTS.exec(path) ?? [];
  if (overlay && team) return { kind: 'weights', environment: overlay, team };

  const [, environment, side, name] = EXTRA.exec(path) ?? [];
  if (environment && name) {
    const cluster = side === 'old' ? 'old' : 'new';
    return { kind: 'extra', environment, cluster, name };
  }
  return { kind: 'other' };
}

/** Whether `readDesiredState` needs this file. */
export function isRepositoryFile(path: string): boolean {
  return ['migration', 'app', 'weights'].includes(roleOf(path).kind);
}

/** Whether `render` or `check` reads this file. Of any other, they only need to know that it exists. */
export function needsContent(path: string): boolean {
  return roleOf(path).kind !== 'other';
}

/** The file that holds a team's weights in one environment. */
export function weightsFilePath(environment: string, team: string): string {
  return `overlays/${environment}/teams/${team}/weights.yaml`;
}

/** The file that registers an app. */
export function appFilePath(app: string): string {
  return `base/apps/${app}.yaml`;
}
