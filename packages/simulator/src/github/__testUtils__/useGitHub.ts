import { Octokit } from '@octokit/rest';
import { startGitHub, type GitHub } from '../startGitHub';

export const WEIGHTS = 'overlays/prod/teams/shop/weights.yaml';

export const weights = ({ orders = 0, search = 0 }) =>
  `orders: ${orders}\n# The rest\ncart: 0\nlogin: 0\nsearch: ${search}\n`;

export const repo = { owner: 'acme', repo: 'migration' };

/** Gives each test a stand-in with one commit, and a real Octokit for it. */
export function useGitHub() {
  const context = {} as { github: GitHub; octokit: Octokit; first: string };
  const silent = () => {};

  beforeEach(async () => {
    context.github = await startGitHub();
    context.octokit = new Octokit({
      baseUrl: context.github.apiBaseUrl,
      auth: context.github.token,
      log: { debug: silent, info: silent, warn: silent, error: silent },
    });
    context.first = await context.github.repository.commit({
      message: 'Register the apps',
      files: { 'README.md': 'Weights\n', [WEIGHTS]: weights({}) },
    });
  });
  afterEach(() => context.github.stop());
  return context;
}

/** Matches Octokit's error for a reply with this status and message. */
export const refusal = (status: number, message: string) => ({
  status,
  message: expect.stringContaining(message),
});
