import { discoveryApiRef, githubAuthApiRef } from '@backstage/core-plugin-api';
import {
  createExtensionTester,
  mockApis,
  renderInTestApp,
} from '@backstage/frontend-test-utils';
import { SignInPageBlueprint } from '@backstage/plugin-app-react';
import { screen, waitFor } from '@testing-library/react';
import { signInPage } from './signInPage';

const WAIT = { timeout: 20_000 };
jest.setTimeout(60_000);

function renderSignIn(config) {
  const fetch = jest
    .spyOn(globalThis, 'fetch')
    .mockReturnValue(new Promise(() => {}));
  const SignIn = createExtensionTester(signInPage).get(
    SignInPageBlueprint.dataRefs.component,
  );
  renderInTestApp(<SignIn onSignInSuccess={() => {}} />, {
    config: {
      app: { title: 'Test', baseUrl: 'http://localhost' },
      backend: { baseUrl: 'http://localhost' },
      ...config,
    },
    apis: [
      [discoveryApiRef, mockApis.discovery({ baseUrl: 'http://localhost' })],
      [githubAuthApiRef, { getBackstageIdentity: async () => undefined }],
    ],
  });
  return fetch;
}

describe('signInPage', () => {
  afterEach(() => jest.restoreAllMocks());

  it('asks for the guest’s token in development, without a click', async () => {
    const fetch = renderSignIn({ auth: { environment: 'development' } });

    await waitFor(
      () =>
        expect(fetch.mock.calls[0][0]).toBe(
          'http://localhost/api/auth/guest/refresh',
        ),
      WAIT,
    );
  });

  it.each([[{ auth: { environment: 'production' } }], [{}]])(
    'offers GitHub alone with %j',
    async config => {
      const fetch = renderSignIn(config);

      await screen.findByText('Sign in with your GitHub account', {}, WAIT);
      expect(screen.queryByText(/guest/i)).toBeNull();
      expect(fetch).not.toHaveBeenCalled();
    },
  );
});
