import { EntityProvider } from '@backstage/plugin-catalog-react';
import { screen } from '@testing-library/react';
import { fakeBackend } from '../__testUtils__/fakeBackend';
import { renderPage } from '../__testUtils__/renderPage';
import { RefusalError } from '../api/RefusalError';
import { appNameOf } from './appNameOf';
import { EntityMigrationTab } from './EntityMigrationTab';

const entityOf = (kind, name, app?) => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind,
  metadata: { name, annotations: app && { 'cluster-migration/app': app } },
});

const renderTab = (backend, entity) =>
  renderPage(
    backend,
    '',
    <EntityProvider entity={entity}>
      <EntityMigrationTab />
    </EntityProvider>,
  );

describe('EntityMigrationTab', () => {
  it.each([
    [entityOf('Component', 'Orders'), 'orders'],
    [entityOf('Component', 'order-service', 'orders'), 'orders'],
    [entityOf('Resource', 'cache', 'orders'), 'orders'],
    [entityOf('API', 'orders'), undefined],
  ])('finds the app of entity %#', (entity, app) => {
    expect(appNameOf(entity)).toBe(app);
  });

  it('shows the entity’s app, and labels simulated data', async () => {
    const backend = fakeBackend();
    backend.api.getInstallation.mockResolvedValue({
      environments: [],
      steps: [50],
      simulated: true,
    });
    renderTab(backend, entityOf('Component', 'Orders'));

    expect(await screen.findByText('Shift to 50%')).toBeVisible();
    expect(screen.getByText('Simulated data')).toBeVisible();
  });

  it('does not show an app as the entity’s when it belongs to another', async () => {
    renderTab(fakeBackend(), entityOf('Component', 'impostor', 'orders'));

    await screen.findByText('The app orders belongs to another entity');
    expect(screen.getByText('component:default/orders')).toHaveAttribute(
      'href',
      '/catalog/default/component/orders',
    );
    expect(screen.getByText('See the app orders')).toHaveAttribute(
      'href',
      '/cluster-migration/apps/orders',
    );
    expect(screen.queryByText('Shift to 50%')).toBeNull();
  });

  it('says when the entity is not in the migration', async () => {
    const backend = fakeBackend();
    backend.api.getApp.mockRejectedValue(new RefusalError(404, 'No such app.'));
    renderTab(backend, entityOf('Component', 'docs'));

    expect(
      (await screen.findByText('docs is not in the migration')).parentElement,
    ).toHaveTextContent('cluster-migration/app');
  });

  it('does not say so when the backend is missing', async () => {
    const backend = fakeBackend();
    backend.api.getApp.mockRejectedValue(new RefusalError(404, 'Not Found'));
    backend.api.getInstallation.mockRejectedValue(
      new RefusalError(404, 'Not Found'),
    );
    renderTab(backend, entityOf('Component', 'docs'));

    await screen.findByText('This could not be loaded');
    expect(screen.queryByText('docs is not in the migration')).toBeNull();
  });
});
