import { createRouteRef, createSubRouteRef } from '@backstage/core-plugin-api';

export const rootRouteRef = createRouteRef({ id: 'cluster-migration' });

export const callersRouteRef = createSubRouteRef({
  id: 'cluster-migration/callers',
  parent: rootRouteRef,
  path: '/callers',
});

export const appRouteRef = createSubRouteRef({
  id: 'cluster-migration/app',
  parent: rootRouteRef,
  path: '/apps/:app',
});
