import { ProxiedSignInPage, SignInPage } from '@backstage/core-components';
import {
  configApiRef,
  githubAuthApiRef,
  type SignInPageProps,
  useApi,
} from '@backstage/core-plugin-api';
import { SignInPageBlueprint } from '@backstage/plugin-app-react';

const GITHUB = {
  id: 'github-auth-provider',
  title: 'GitHub',
  message: 'Sign in with your GitHub account',
  apiRef: githubAuthApiRef,
};

function SignIn(props: SignInPageProps) {
  const environment =
    useApi(configApiRef).getOptionalString('auth.environment');

  return environment === 'development' ? (
    <ProxiedSignInPage {...props} provider="guest" />
  ) : (
    <SignInPage {...props} provider={GITHUB} />
  );
}

/** Signs in as the guest, unasked, in development. Anywhere else it offers GitHub only. */
export const signInPage = SignInPageBlueprint.make({
  params: { loader: async () => SignIn },
});
