import appPlugin from '@backstage/plugin-app';

/** Leads from `/` to the dashboard, after any redirects in the configuration. */
export const homeRedirect = appPlugin.getExtension('app/routes').override({
  factory: (original, { config }) =>
    original({
      config: {
        redirects: [
          ...(config.redirects ?? []),
          { from: '/', to: '/cluster-migration' },
        ],
      },
    }),
});
