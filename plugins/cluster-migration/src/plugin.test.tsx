import { renderTestApp } from '@backstage/frontend-test-utils';
import { screen } from '@testing-library/react';
import { fakeBackend } from './__testUtils__/fakeBackend';
import { clusterMigrationApiRef } from './api/ClusterMigrationApi';
import plugin from './index';

describe('the plugin', () => {
  it('mounts the dashboard, whose links keep the environment', async () => {
    renderTestApp({
      features: [plugin],
      apis: [[clusterMigrationApiRef, fakeBackend().api]],
      initialRouteEntries: ['/cluster-migration?env=test&mine=true'],
    });

    expect(await screen.findByText('orders')).toHaveAttribute(
      'href',
      '/cluster-migration/apps/orders?env=test',
    );
    expect(screen.getByRole('link', { name: 'Callers' })).toHaveAttribute(
      'href',
      '/cluster-migration/callers?env=test',
    );
  });
});
