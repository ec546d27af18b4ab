import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { partCoverage, wholeCoverage } from '../__testUtils__/details';
import { fakeBackend } from '../__testUtils__/fakeBackend';
import { currentSearch, renderPage } from '../__testUtils__/renderPage';

function withNoCallers(coverage) {
  const backend = fakeBackend();
  backend.api.getCallers.mockResolvedValue({
    environment: 'prod',
    coverage,
    callers: [],
  });
  return backend;
}

describe('CallersView', () => {
  it('gives each caller its own advice, those with something to do first', async () => {
    renderPage(fakeBackend(), '/callers');
    await screen.findByText('invoices');

    const [, first, second] = screen.getAllByRole('row');
    expect(first).toHaveTextContent(
      /basket.*Use the direct name payments.billing.svc.cluster.local/,
    );
    expect(second).toHaveTextContent(
      /orders.default.*CronJob.*3 h ago.*Keep the legacy name.*does not resolve/,
    );
  });

  it('asks who calls the app that is chosen', async () => {
    const backend = fakeBackend();
    renderPage(backend, '/callers?team=billing');
    await screen.findByText('invoices');

    await userEvent.click(screen.getByRole('button', { name: /App called/ }));
    await userEvent.keyboard('ord');
    await userEvent.click(screen.getByRole('option', { name: 'orders' }));

    await screen.findByText('Who still calls orders.default');
    expect(currentSearch()).toBe('?team=billing&app=orders');
    expect(backend.api.getCallers).toHaveBeenLastCalledWith('prod', {
      app: 'orders',
      team: 'billing',
    });
  });

  it('narrows to the viewer’s teams', async () => {
    renderPage(fakeBackend(), '/callers?mine=true');

    await screen.findByText('Deployment in shop');
    expect(screen.queryByText('invoices')).toBeNull();
  });

  it.each([
    ['Both clusters were observed for all of the last 7 days.', wholeCoverage],
    [
      'Of the last 7 days, the old cluster was observed for 6 h and the new cluster for no time at all.',
      partCoverage,
    ],
  ])(
    'does not offer an empty list as proof: %s',
    async (observed, coverage) => {
      renderPage(withNoCallers(coverage), '/callers?app=orders');

      expect(
        (await screen.findByText('No caller was seen')).parentElement,
      ).toHaveTextContent(`${observed} That is no proof that nobody calls`);
    },
  );

  it('does not take a mistyped app for one without callers', async () => {
    renderPage(withNoCallers(wholeCoverage), '/callers?app=ordrs');

    await screen.findByText('prod has no app named “ordrs”');
    expect(screen.queryByText('No caller was seen')).toBeNull();
  });
});
