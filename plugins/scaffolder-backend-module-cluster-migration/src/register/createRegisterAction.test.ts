import { mockCredentials, mockServices } from '@backstage/backend-test-utils';
import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';
import { AuthorizeResult } from '@backstage/plugin-permission-common';
import { initRepository } from '@cluster-migration/core';
import { startGitHub } from '@cluster-migration/simulator';
import { runAction } from '../__testUtils__/runAction';
import { createRegisterAction } from './createRegisterAction';

const PROD = 'overlays/prod/teams/shop/weights.yaml';
const TEST = 'overlays/test/teams/shop/weights.yaml';
const BRANCH = 'cluster-migration-register/cart';

const component = (name: string, owner: string, annotations = {}) => ({
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'Component',
  metadata: { name, annotations },
  relations: [{ type: 'ownedBy', targetRef: `group:default/${owner}` }],
});
const catalog = catalogServiceMock({
  entities: [
    component('cart', 'shop'),
    component('Search_API', 'shop', { 'cluster-migration/app': 'search' }),
    component('stray', 'nobody'),
  ],
});

jest.setTimeout(60_000);

describe('cluster-migration:register', () => {
  let github;
  let repository;
  beforeEach(async () => {
    github = await startGitHub();
    repository = github.repository;
    const files = initRepository({
      teams: [{ name: 'shop' }, { name: 'ledger' }],
    });
    await repository.commit({
      message: 'Start',
      files: { ...Object.fromEntries(files), [PROD]: '\uFEFF# Ours\r\n' },
    });
  });
  afterEach(() => github.stop());

  function register(input = {}, who: Record<string, any> = {}) {
    const { group = 'shop', result = AuthorizeResult.ALLOW } = who;
    const { host, apiBaseUrl, token } = github;
    const cluster = {
      kubernetes: { url: 'https://example.com', serviceAccountToken: 'unused' },
      prometheus: { url: 'https://example.com' },
    };
    const data = {
      integrations: { github: [{ host, apiBaseUrl, token }] },
      clusterMigration: who.isUnconfigured
        ? undefined
        : {
            repository: { url: repository.url },
            environments: [{ name: 'prod', old: cluster, new: cluster }],
            shift: { allowedServices: ['external:bot'] },
          },
    };
    const action = createRegisterAction({
      catalog,
      config: mockServices.rootConfig({ data }),
      permissions: mockServices.permissions({ result }),
      userInfo: mockServices.userInfo({
        ownershipEntityRefs: [`group:default/${group}`],
      }),
    });
    return runAction(action, {
      input: { entityRef: 'cart', ports: [{ port: 80 }], ...input },
      isDryRun: who.isDryRun,
      getInitiatorCredentials: async () =>
        who.service
          ? mockCredentials.service(who.service)
          : mockCredentials.user(),
    });
  }
  const writes = () => github.requests.list().filter(it => it.method !== 'GET');

  it('opens one pull request with the registry file and 0 in each environment', async () => {
    const before = await repository.readFiles();
    const { output } = await register({
      selector: 'app=cart, tier=web',
      environments: [],
    });
    const [pull] = repository.pulls.list();

    expect(output).toEqual({
      app: 'cart',
      pullRequestUrl: pull.url,
      pullRequestNumber: 1,
    });
    expect(pull.body).toContain('`user:default/mock`');
    expect(await repository.readFiles()).toEqual(before);
    expect(await repository.readFiles(BRANCH)).toEqual({
      ...before,
      'base/apps/cart.yaml':
        'team: shop\nport: 80\nselector:\n  app: cart\n  tier: web\n',
      [PROD]: '\uFEFF# Ours\r\ncart:\r\n  weight: 0\r\n',
      [TEST]: `${before[TEST]}cart:\n  weight: 0\n`,
    });
  });

  it('opens no second one: at once, later, with other values or after the merge', async () => {
    const results = [
      ...(await Promise.all([register(), register()])),
      await register(),
    ];
    expect(results.map(it => it.output.pullRequestNumber)).toEqual([1, 1, 1]);
    await expect(register({ timeout: '5s' })).rejects.toThrow(
      '#1 already registers cart',
    );

    await repository.pulls.merge(1);
    await expect(register()).rejects.toThrow('cart is already registered');
    expect(repository.pulls.list()).toHaveLength(1);
  });

  it("brings an open one up to date after another of the team's is merged", async () => {
    await register();
    await register({ entityRef: 'component:default/search_api' });
    await repository.pulls.merge(2);
    await register();
    await repository.pulls.merge(1);

    expect((await repository.readFiles())[TEST]).toMatch(/search:[^]*cart:/);
  });

  it('leaves alone a branch that holds the work of others', async () => {
    const head = await repository.commit({
      branch: BRANCH,
      message: 'Mine',
      files: { a: 'b' },
    });
    await expect(register()).rejects.toThrow('not made here');
    expect(await repository.head(BRANCH)).toBe(head);
  });

  it.each(['git.createRef', 'pulls.create'])(
    'survives a lost reply to %s',
    async operation => {
      github.requests.fail({ operation, with: 502, when: 'after' });
      expect((await register()).output.pullRequestNumber).toBe(1);
      expect(repository.pulls.list()).toHaveLength(1);
    },
  );

  it('finishes what a failed attempt began', async () => {
    github.requests.fail({ operation: 'pulls.create', with: 403 });
    await expect(register()).rejects.toThrow('403');
    expect((await register()).output.pullRequestNumber).toBe(1);
  });

  it('checks the change against hand-written manifests too', async () => {
    await repository.commit({
      message: 'Add a Service',
      files: {
        'base/extra/prod/old/a.yaml':
          'apiVersion: v1\nkind: Service\nmetadata: { name: cart-local }\n',
      },
    });
    await expect(register()).rejects.toThrow(/cart-local.* is also/);
    expect(writes()).toEqual([]);
  });

  it.each([{}, { group: 'platform' }, { service: 'external:bot' }])(
    'in a dry run for %j, shows the files and writes nothing',
    async who => {
      const { output, log } = await register({}, { ...who, isDryRun: true });
      expect(output).toEqual({ app: 'cart' });
      expect(log).toContain('base/apps/cart.yaml:\nteam: shop');
      expect(writes()).toEqual([]);
    },
  );

  it.each([
    [
      {},
      { group: 'ledger' },
      'Only members of group:default/shop or group:default/platform',
    ],
    [{}, { group: 'ledger', isDryRun: true }, 'Only members'],
    [{ team: 'ledger' }, {}, 'Only members of group:default/ledger'],
    [
      {},
      { result: AuthorizeResult.DENY },
      'permission cluster-migration.shift',
    ],
    [{}, { service: 'external:other' }, 'allowedServices'],
    [{}, { isUnconfigured: true }, 'Set clusterMigration.repository.url'],
    [{ entityRef: 'stray' }, {}, 'group:default/nobody. Name one of: '],
    [
      { entityRef: 'missing' },
      {},
      'The catalog has no component:default/missing',
    ],
    [{ selector: 'app' }, {}, 'is not a selector'],
  ])('refuses %j from %j', async (input, who, message) => {
    await expect(register(input, who)).rejects.toThrow(message);
    expect(writes()).toEqual([]);
  });
});
