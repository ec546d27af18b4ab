import { screen, within } from '@testing-library/react';
import { failingSource, inSync, unreadable } from '../__testUtils__/apps';
import { detailOf, partCoverage } from '../__testUtils__/details';
import { fakeBackend, overviewOf } from '../__testUtils__/fakeBackend';
import { renderPage } from '../__testUtils__/renderPage';
import { RefusalError } from '../api/RefusalError';

describe('AppPage', () => {
  it('shows each environment with its figures, callers and dependencies', async () => {
    const backend = fakeBackend();
    backend.api.getApp.mockResolvedValue(
      overviewOf(
        detailOf(inSync, { environment: 'test', desired: 90 }),
        detailOf(inSync),
      ),
    );
    renderPage(backend, '/apps/orders');

    expect(
      await screen.findByRole('region', { name: 'test' }),
    ).toHaveTextContent('Desired 90%');
    const prod = screen.getByRole('region', { name: 'prod' });
    expect(prod).toHaveTextContent(
      /Desired 10%.*Applied10%10%Observed9.6%10.4%.*Ready 3f9c2ab/,
    );
    expect(prod).toHaveTextContent('New side2,4000.1%44 ms');
    expect(
      within(prod).getByRole('table', { name: 'Callers' }),
    ).toHaveTextContent('invoices');
    expect(
      within(prod).getByRole('table', { name: 'Dependencies' }),
    ).toHaveTextContent(
      /payments.*50%50%legacyUnknown · from the catalogunknown unknown/,
    );
    expect(screen.getByText('See it in the catalog')).toHaveAttribute(
      'href',
      '/catalog/default/component/orders',
    );
  });

  it('spells out why each figure of an unreadable app is unknown', async () => {
    const backend = fakeBackend();
    backend.api.getApp.mockResolvedValue(
      overviewOf(
        detailOf(unreadable, {
          sources: [failingSource],
          callers: [],
          callerCoverage: partCoverage,
          rollbackTo: null,
        }),
      ),
    );
    renderPage(backend, '/apps/legacy');

    const prod = await screen.findByRole('region', { name: 'prod' });
    for (const words of [
      'Git is unreachable.',
      'old/kubernetes is unreachable.',
      'old/prometheus is unreachable.',
      'The connection was refused.',
      'no proof that nobody calls',
    ]) {
      expect(prod).toHaveTextContent(words);
    }
    expect(screen.getByText(/No catalog entity is linked/)).toBeVisible();
    expect(screen.queryByText(/^Shift to/)).toBeNull();
  });

  it('says when there is no such app', async () => {
    const backend = fakeBackend();
    backend.api.getApp.mockRejectedValue(new RefusalError(404, 'No such app.'));
    renderPage(backend, '/apps/nothing');

    expect(
      await screen.findByText('There is no app named “nothing”'),
    ).toBeVisible();
  });
});
