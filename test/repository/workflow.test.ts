import { startKubernetes } from '@cluster-migration/simulator';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { runCli, writeFiles } from '../support';
import { withUpstream } from '../support/upstream';
import { git, WORKFLOW } from './__testUtils__/startRunner';
import {
  LONGEST_TEAM,
  useNewRepository,
  weightsOf,
} from './__testUtils__/useNewRepository';

const {
  folder,
  origin,
  registry,
  run,
  read,
  objectsIn,
  commit,
  checkOut,
  publish,
  build,
  publishedWeight,
  reset,
} = useNewRepository();

describe('the workflow', () => {
  it('passes actionlint, for either kind of registry', async () => {
    const other = join(folder.path, 'other');
    await runCli([
      'init',
      other,
      '--artifact=oci://example.com:5000/a',
      '--cli-source=git+https://example.com/a.git#v1',
    ]);
    const files = [origin, other].map(it => join(it, WORKFLOW));
    expect(execFileSync('actionlint', files, { encoding: 'utf8' })).toBe('');
  });

  it('lets a pull request only read, and puts no expression in a script', () => {
    const { permissions, jobs } = parse(read(origin, WORKFLOW));
    expect([permissions, jobs.check.permissions]).toEqual([
      {},
      { contents: 'read' },
    ]);
    const scripts = [...jobs.check.steps, ...jobs.publish.steps].map(
      it => it.run,
    );
    expect(scripts.join()).not.toContain('${{');
  });

  it('says what to set when the CLI has no source', () => {
    expect(
      run(origin, 'check', 'Install cluster-migration', { CLI_SOURCE: '' }),
    ).toMatchObject({
      status: 1,
      log: expect.stringMatching(/^::error.*CLUSTER_MIGRATION_CLI/),
    });
  });

  it("signs in to the artifact's registry, or names the missing secret", () => {
    const signIn = (REGISTRY_PASSWORD: string) =>
      run(origin, 'publish', 'Sign in to the registry', {
        REGISTRY_USERNAME: 'me',
        REGISTRY_PASSWORD,
      });
    expect(signIn('word').log).toBe(
      'login ghcr.io --username me --password-stdin word\n',
    );
    expect(signIn('').status).not.toBe(0);
    expect(signIn('').log).toContain('REGISTRY_PASSWORD');
  });
});

describe('a pull request', () => {
  const RISE = { [weightsOf('shop', 'prod')]: 'orders: { weight: 50 }\n' };

  function check(files: Record<string, string>) {
    const clone = checkOut();
    git(clone, 'checkout', '-b', 'change');
    commit(clone, files);
    git(clone, 'checkout', '--detach', 'main');
    git(clone, 'merge', '--no-ff', 'change');
    return run(clone, 'check', 'Check the change', { BASE: 'HEAD^1' });
  }

  it("passes with a summary, even beside another team's broken file", () => {
    commit(origin, { [weightsOf('ledger')]: '[' });
    expect(
      check({ [weightsOf('shop')]: 'orders: { weight: 50 }\n' }),
    ).toMatchObject({
      status: 0,
      summary: expect.stringMatching(/orders.*10.*50/),
    });
  });

  it('is excused a rule only by a waiver of that rule that it adds itself', () => {
    const refusal = {
      status: 1,
      log: expect.stringMatching(/::error .*not-rehearsed/),
    };
    commit(origin, { 'waivers/rehearsal/earlier.md': 'Long ago' });

    expect(
      check({ ...RISE, 'waivers/rehearsal/earlier.md': 'Edited' }),
    ).toMatchObject(refusal);
    expect(check({ ...RISE, 'waivers/backend/why.md': 'Why' })).toMatchObject(
      refusal,
    );
    expect(
      check({ ...RISE, 'waivers/rehearsal/$(exit 1) why.md': 'Why' }).status,
    ).toBe(0);
  });
});

describe('publishing', () => {
  it("gives the branch's head, when an old run is repeated after a rollback", () => {
    const stale = checkOut();
    const rollback = commit(origin, {
      [weightsOf('shop')]: 'orders: { weight: 0 }\n',
    });

    expect(publish(stale).status).toBe(0);
    expect(read(registry, 'latest/revision')).toBe(`main@sha1:${rollback}\n`);
    expect(publishedWeight('shop')).toBe(0);
  });

  it('never tags a commit that a rollback overtakes during the run', () => {
    const rollback = commit(origin, {
      [weightsOf('shop')]: 'orders: { weight: 0 }\n',
    });
    reset();
    const first = git(origin, 'rev-parse', 'HEAD');
    writeFiles(registry, {
      calls: '',
      'after-push': `git -C '${origin}' reset --hard ${rollback}`,
    });

    expect(publish().status).toBe(0);
    expect(read(registry, 'calls').match(/^\S+ \S+ \S+/gm)).toEqual([
      `push artifact oci://ghcr.io/acme/move:${first}`,
      `push artifact oci://ghcr.io/acme/move:${rollback}`,
      `tag artifact oci://ghcr.io/acme/move:${rollback}`,
    ]);
  });

  it("delivers a rollback beside another team's broken file", () => {
    commit(origin, {
      [weightsOf('ledger')]: '[',
      [weightsOf('shop')]: 'orders: { weight: 0 }\n',
    });
    expect(publish()).toMatchObject({
      status: 0,
      log: expect.stringContaining('fell-back'),
    });
    expect(['shop', 'ledger'].map(publishedWeight)).toEqual([0, 10]);
  });

  it("pushes nothing when the platform's files are broken", () => {
    commit(origin, { 'base/apps/orders.yaml': '[' });
    writeFiles(registry, { calls: '' });
    expect([publish().status, read(registry, 'calls')]).toEqual([1, '']);
  });

  it("makes a new team's Kustomization, keeps an edited one, and orphans a removed one", () => {
    const shop = 'flux/prod/old/roots/shop.yaml';
    for (const environment of ['test', 'prod']) {
      rmSync(join(origin, weightsOf(LONGEST_TEAM, environment)));
    }
    commit(origin, {
      'migration.yaml': read(origin, 'migration.yaml').replaceAll(
        LONGEST_TEAM,
        'web',
      ),
      [shop]: `${read(origin, shop)}  serviceAccountName: shop\n`,
    });
    expect(publish().status).toBe(0);

    const roots = build('prod/old/flux');
    expect(
      roots.map(it => [
        it.metadata.name,
        it.spec.path,
        it.spec.serviceAccountName,
      ]),
    ).toEqual([
      ['migration-extra', './prod/old/extra', undefined],
      ['migration-ledger', './prod/old/teams/ledger', undefined],
      ['migration-shop', './prod/old/teams/shop', 'shop'],
      ['migration-web', './prod/old/teams/web', undefined],
    ]);
    for (const { spec } of roots) {
      expect(spec).toMatchObject({ prune: true, deletionPolicy: 'Orphan' });
    }
  });
});

describe('what the clusters are given', () => {
  const bootstrapOf = (cluster: string) =>
    objectsIn(read(origin, 'flux', cluster, 'bootstrap.yaml'));
  beforeAll(() => {
    reset();
    publish();
  });

  it.each(['test/old', 'test/new', 'prod/old', 'prod/new'])(
    'leads from the bootstrap of %s to each of its objects, once',
    cluster => {
      const [source, parent] = bootstrapOf(cluster);
      const applied = build(parent.spec.path).flatMap(it =>
        build(it.spec.path),
      );

      expect(source.spec).toMatchObject({
        url: 'oci://ghcr.io/acme/move',
        ref: { tag: 'latest' },
      });
      expect(applied.length).toBeGreaterThan(0);
      expect(applied).toHaveLength(build(cluster).length);
      expect(applied).toEqual(expect.arrayContaining(build(cluster)));
    },
  );

  withUpstream('kube-apiserver, with the upstream CRDs,', () => {
    let kubernetes;
    let admin;
    afterAll(() => kubernetes?.stop());
    beforeAll(async () => {
      kubernetes = await startKubernetes({ clusters: ['one'] });
      admin = kubernetes.clusters.one.admin;
    });

    it("accepts Flux's objects, and their names as labels", async () => {
      const objects = [...bootstrapOf('prod/old'), ...build('prod/old/flux')];
      const labels = Object.fromEntries(
        objects.map((it, i) => [`l${i}`, it.metadata.name]),
      );
      await admin.apply({
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: { name: 'flux-system', labels },
      });

      // Server-side apply refuses a field that the CRD lacks.
      expect(
        await Promise.all(objects.map(it => admin.apply(it))),
      ).toMatchObject(objects);
      await expect(
        admin.apply({
          ...objects[1],
          spec: { ...objects[1].spec, pruned: true },
        }),
      ).rejects.toThrow('pruned');
    });

    it.each([
      ['old', 'orders'],
      ['new', 'orders-to-old'],
    ])(
      "sends all to the old side on the README's patch for the %s cluster",
      async (cluster, oldSide) => {
        const route = build(`prod/${cluster}/teams/shop`).find(
          it => it.metadata.name === 'orders-migration',
        );
        await admin.apply(route);
        const [, patch] = new RegExp(
          `# In the ${cluster} cluster[^']*'([^']*)'`,
        ).exec(read(origin, 'README.md'));
        const { spec } = await admin.request({
          method: 'PATCH',
          path: '/apis/gateway.networking.k8s.io/v1/namespaces/default/httproutes/orders-migration',
          contentType: 'application/json-patch+json',
          body: JSON.parse(patch),
        });
        expect(
          spec.rules[0].backendRefs.filter(it => it.weight > 0),
        ).toMatchObject([{ name: oldSide, weight: 100 }]);
      },
    );
  });
});
