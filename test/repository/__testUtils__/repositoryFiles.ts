import { stringify } from 'yaml';

export interface RepositoryOptions {
  /** Each app's registration. Its team is `shop`. */
  apps: Record<string, object>;
  /** Added to each cluster's settings. */
  old?: object;
  new?: object;
  weight?: number;
}

/** A valid repository with the environment `prod`, and the teams `shop` and `idle`. */
export function repositoryFiles({
  apps,
  weight = 20,
  ...clusters
}: RepositoryOptions): Record<string, string> {
  const cluster = (side: 'old' | 'new', more: object) => ({
    address: `lb.${side}.test`,
    domain: `${side}.test`,
    caConfigMap: `${side}-ca`,
    ...more,
    ...clusters[side],
  });
  const gateway = {
    namespace: 'traefik',
    name: 'main',
    sectionName: 'crossing',
  };
  const weights = 'overlays/prod/teams/shop/weights.yaml';

  return {
    'migration.yaml': stringify({
      platform: { github: '@acme/platform' },
      timeout: '30s',
      teams: {
        shop: { namespace: 'shop', github: '@acme/shop' },
        idle: { namespace: 'idle', github: '@acme/idle' },
      },
      environments: [
        {
          name: 'prod',
          old: cluster('old', { entryPoint: 'crossing' }),
          new: cluster('new', { gateway }),
        },
      ],
    }),
    '.github/CODEOWNERS': `* @acme/platform\n/${weights} @acme/shop\n`,
    [weights]: stringify(
      Object.fromEntries(Object.keys(apps).map(app => [app, { weight }])),
    ),
    ...Object.fromEntries(
      Object.entries(apps).map(([app, spec]) => [
        `base/apps/${app}.yaml`,
        stringify({ team: 'shop', selector: { app }, ...spec }),
      ]),
    ),
  };
}
