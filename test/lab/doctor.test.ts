import { renderObjects } from '@cluster-migration/core';
import {
  findFreePort,
  startGitHub,
  startKubernetes,
  startPrometheus,
} from '@cluster-migration/simulator';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { stringify } from 'yaml';
// eslint-disable-next-line @backstage/no-relative-monorepo-imports -- the package exports nothing, and a process for each call would be slow
import { runProgram } from '../../packages/cli/src/program';
// eslint-disable-next-line @backstage/no-relative-monorepo-imports -- test helpers are not exported
import {
  variantFiles,
  variantNamed,
} from '../../packages/core/src/render/__testUtils__/variants';
import { repositoryFiles } from '../repository/__testUtils__/repositoryFiles';
import { eventually } from '../support/eventually';
import { makeFolder, writeFiles } from '../support/folders';
import {
  faultyObjects,
  history,
  object,
  pod,
  soundObjects,
} from './__testUtils__/doctorSite';
import { startKubelet } from './__testUtils__/startKubelet';

const RUNNING = {
  phase: 'Running',
  conditions: [{ type: 'Ready', status: 'True' }],
};

const folder = makeFolder();
const files = repositoryFiles({
  apps: { orders: { port: 80 } },
  old: { caConfigMap: 'old-lb-ca' },
  new: { caConfigMap: 'new-lb-ca' },
});
let kubernetes;
let prometheus;
let github;

beforeAll(async () => {
  [kubernetes, github] = await Promise.all([
    startKubernetes({ clusters: ['old', 'new'], crds: [] }),
    startGitHub(),
  ]);
  const { old, new: fresh } = kubernetes.clusters;
  // Only whether they are served matters, and the real definitions are slow to load.
  const crds = [
    ['httproutes.gateway.networking.k8s.io', 'v1'],
    ['httproutes.policy.linkerd.io', 'v1beta3'],
    ['kustomizations.kustomize.toolkit.fluxcd.io', 'v1'],
  ];
  const OCI = 'ocirepositories.source.toolkit.fluxcd.io';
  const fill = async ({ admin }, more, objects) => {
    await Promise.all(
      [...crds, ...more].map(([name, at]) => admin.installCrd(name, [at])),
    );
    for (const one of objects) await admin.apply(one);
  };
  const shim = renderObjects(new Map(Object.entries(files)))
    .filter(it => it.cluster === 'new')
    .flatMap(it => it.objects);
  await Promise.all([
    fill(old, [[OCI, 'v1beta2']], [...faultyObjects, pod('default/debug')]),
    fill(
      fresh,
      [
        [OCI, 'v1'],
        ['referencegrants.gateway.networking.k8s.io', 'v1beta1'],
      ],
      [...soundObjects, ...shim],
    ),
    github.repository.commit({ message: 'Start', files }),
  ]);
  await old.admin.writeStatus(pod('default/debug'), RUNNING);
  await fresh.admin.request({
    method: 'PATCH',
    path: `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${crds[0][0]}`,
    contentType: 'application/merge-patch+json',
    body: {
      metadata: {
        annotations: { 'gateway.networking.k8s.io/bundle-version': 'v1.2.1' },
      },
    },
  });
  prometheus = await startPrometheus({
    history: history(Math.floor(Date.now() / 1000)),
  });
});

afterAll(async () => {
  await Promise.all([kubernetes, prometheus, github].map(it => it?.stop()));
  folder.remove();
});

async function run(...args: string[]) {
  const output = { out: '', err: '' };
  const code = await runProgram(['node', 'cli', 'doctor', ...args], {
    out: text => (output.out += text),
    err: text => (output.err += text),
  });
  return { code, ...output };
}

/** Writes a configuration, with the read-only account unless a cluster's keys are replaced. */
function config(changes = {}): string[] {
  const cluster = (name: string) => {
    const { url, caFile, readOnlyToken } = kubernetes.clusters[name];
    const { token = readOnlyToken, ...rest } = changes[name] ?? {};
    return {
      kubernetes: { url, caFile, serviceAccountToken: token },
      prometheus: { url: prometheus.url, matchers: { cluster: name } },
      ...rest,
    };
  };
  const { host, apiBaseUrl, token } = github;
  writeFiles(folder.path, {
    'config.yaml': stringify({
      integrations: { github: [{ host, apiBaseUrl, token }] },
      clusterMigration: {
        repository: { url: github.repository.url },
        environments: [
          { name: 'prod', old: cluster('old'), new: cluster('new') },
        ],
      },
    }),
  });
  return ['--config', join(folder.path, 'config.yaml')];
}

/** The checks by `cluster/code`. */
async function report(...args: string[]) {
  const { out, err } = await run(...args, '--json');
  expect(err).toBe('');
  return Object.fromEntries<any>(
    JSON.parse(out).reports[0].checks.map(it => [
      [it.cluster, it.code].filter(Boolean).join('/'),
      it,
    ]),
  );
}

const statesIn = (checks, cluster: string) =>
  Object.fromEntries(
    Object.values<any>(checks)
      .filter(it => it.cluster === cluster)
      .map(it => [it.code, it.state]),
  );

describe('with the account of deploy/rbac.yaml', () => {
  let checks;
  beforeAll(async () => {
    checks = await report(...config());
  });

  it('passes every check of a sound cluster, whose shim is live', () => {
    const ofNew = Object.values<any>(checks).filter(it => it.cluster === 'new');
    expect(ofNew.filter(it => it.state !== 'passed')).toEqual([]);
    expect(ofNew).toHaveLength(19);
  });

  it('finds each fault of the other', () => {
    expect(statesIn(checks, 'old')).toEqual({
      credentials: 'passed',
      rbac: 'passed',
      crds: 'failed',
      'api-versions': 'unknown',
      'flux-version': 'failed',
      'ca-configmap': 'failed',
      'names-taken': 'failed',
      'linkerd-version': 'passed',
      'unmeshed-workloads': 'warning',
      'native-sidecars': 'warning',
      'app-protocol': 'failed',
      metrics: 'failed',
      'caller-labels': 'warning',
      'duplicate-series': 'warning',
      'hop-label': 'warning',
      'scrape-interval': 'warning',
      history: 'warning',
    });
  });

  it.each([
    ['old/crds', 'ingressroutes.traefik.io', 'v1alpha1 is not served'],
    ['old/names-taken', 'Service default/orders-local', /shim of orders/],
    ['old/unmeshed-workloads', 'Deployment default/legacy', /does not ask/],
    ['old/unmeshed-workloads', 'Pod default/debug', /without a sidecar/],
    ['old/native-sidecars', 'CronJob default/invoices', /edge-26.4.2/],
    [
      'old/metrics',
      'outbound_http_route_backend_response_statuses_total',
      'lacks http_status',
    ],
    ['old/metrics', 'inbound_http_authz_allow_total', 'has no series'],
    ['old/duplicate-series', 'instance', 'a, b'],
    ['old/scrape-interval', 'Scraped every', '100 s'],
    ['old/history', 'Reaches back', '6 h'],
    ['new/history', 'Reaches back', '8 d'],
  ])('%s shows %s', (code, label, value) => {
    expect(checks[code].evidence).toContainEqual({
      label,
      value: expect.stringMatching(value),
    });
  });

  it('gives patches that the API server takes, and that mend the fault', async () => {
    const { admin } = kubernetes.clusters.old;
    const paths = {
      'app-protocol': '/api/v1/namespaces/default/services/orders',
      'native-sidecars': '/apis/batch/v1/namespaces/default/cronjobs/invoices',
    };
    for (const [code, path] of Object.entries(paths)) {
      const [command] = checks[`old/${code}`].remedy.commands;
      const type = command.includes('--type=merge') ? '' : 'strategic-';
      await admin.request({
        method: 'PATCH',
        path,
        contentType: `application/${type}merge-patch+json`,
        body: JSON.parse(/-p '(.*)'$/.exec(command)![1]),
      });
    }
    await admin.delete(object('Service', 'default/orders-local'));

    const after = await report(...config());
    expect(statesIn(after, 'old')).toMatchObject({
      'app-protocol': 'passed',
      'native-sidecars': 'passed',
      'names-taken': 'unknown',
    });
    expect(after['old/names-taken'].remedy.commands[0]).toBe(
      'kubectl create role cluster-migration-configmaps -n default --verb=list --resource=configmaps',
    );
  });
});

it('warns of credentials that can write, and fails those that cannot watch', async () => {
  const { old, new: fresh } = kubernetes.clusters;
  await fresh.admin.apply(object('ServiceAccount', 'default/nobody'));
  const { status } = await fresh.admin.request({
    method: 'POST',
    path: '/api/v1/namespaces/default/serviceaccounts/nobody/token',
    body: { spec: { expirationSeconds: 3_600 } },
  });
  const checks = await report(
    ...config({ old: { token: old.adminToken }, new: { token: status.token } }),
  );

  expect(checks['old/credentials'].summary).toMatch(/can change the cluster/);
  expect(checks['new/credentials'].summary).toMatch(/token expires/);
  expect(checks['new/rbac'].remedy.commands[1]).toMatch(
    /--user=system:serviceaccount:default:nobody$/,
  );
  expect(statesIn(checks, 'new')).toMatchObject({
    rbac: 'failed',
    'team-namespaces': 'unknown',
    'unmeshed-workloads': 'unknown',
    'names-taken': 'unknown',
  });
});

it('passes nothing where no source can be read, and exits with 1', async () => {
  const dead = { url: `http://127.0.0.1:${await findFreePort()}` };
  const args = config({
    old: { token: 'wrong', prometheus: dead },
    new: { kubernetes: undefined, kubeStateMetrics: {}, prometheus: dead },
  });
  const { code, out } = await run(...args);

  expect(code).toBe(1);
  expect(out).toMatch(/FAILED +Kubernetes credentials: .*refused.*401/);
  expect(out).toMatch(/FAILED +Metrics and labels: Prometheus cannot be read/);
  expect(out).toMatch(/FAILED +kube-state-metrics/);
  expect(out.slice(out.indexOf('old cluster'))).not.toMatch(/^ {2}passed/m);
});

it('says so if what answers is no API server', async () => {
  const server = createServer((_, response) => response.end('{"ok":true}'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  const other = { url, skipTLSVerify: true, serviceAccountToken: 'unused' };
  const { code, out } = await run(
    ...config({ new: { kubernetes: other } }),
  ).finally(() => server.close());

  expect(code).toBe(1);
  expect(out).toMatch(
    /FAILED +Kubernetes credentials: .*not that of a Kubernetes API server/,
  );
  expect(out).not.toMatch(/undefined|not iterable/);
});

it('blames matchers that select nothing', async () => {
  const wrong = { url: prometheus.url, matchers: { cluster: 'typo' } };
  const checks = await report(...config({ new: { prometheus: wrong } }));
  expect(checks['new/metrics'].remedy.text).toMatch(/prometheus.matchers/);
  expect(checks['new/duplicate-series'].state).toBe('unknown');
});

it('asks both branch protection and rulesets about code-owner review', async () => {
  const { access } = github.repository;
  const state = async () =>
    (await report(...config()))['code-owner-review'].state;
  expect(await state()).toBe('failed');

  const allow = github.requests.fail({
    operation: 'repos.getBranchProtection',
    with: 403,
    times: Infinity,
  });
  expect(await state()).toBe('unknown');
  // On the second page.
  access.rules.set('main', [
    ...Array(100).fill({ type: 'deletion' }),
    { type: 'pull_request', parameters: { require_code_owner_review: true } },
  ]);
  expect(await state()).toBe('passed');

  allow();
  access.rules.clear();
  access.protections.set('main', {
    required_pull_request_reviews: { require_code_owner_reviews: true },
  });
  expect(await state()).toBe('passed');
});

describe('--path, by port-forward through the API server to a stand-in kubelet', () => {
  let kubelet;
  let log = '';
  let uploaded = 0;
  // Plays the proxy. test/repository has the real one.
  const proxy = createServer((incoming, reply) => {
    if (incoming.url === '/untrusted') {
      log = `*1 upstream SSL certificate verify error: (20:unable), client: ::1, referrer: "${incoming.headers.referer}"\n*2 no live upstreams\n`;
      reply.writeHead(502).end('<center>nginx</center>');
      return;
    }
    incoming.on('data', chunk => (uploaded += chunk.length));
    incoming.on('end', () => reply.end());
  });

  function path(token: string, ...args: string[]) {
    const { url, caFile } = kubernetes.clusters.old;
    const entry = (name: string, server: string) => ({
      name,
      cluster: { server, 'certificate-authority': caFile },
    });
    writeFiles(folder.path, {
      kubeconfig: stringify({
        clusters: [
          entry('new', kubernetes.clusters.new.url),
          entry('old', url),
        ],
        users: [{ name: 'me', user: { token } }],
        contexts: ['new', 'old'].map(name => ({
          name,
          context: { cluster: name, user: 'me' },
        })),
        'current-context': 'new',
      }),
    });
    return report(
      ...[...config(), '--path', 'orders', '--from', 'old', '--idle', '0'],
      ...['--kubeconfig', join(folder.path, 'kubeconfig'), ...args],
    );
  }

  beforeAll(async () => {
    const { old } = kubernetes.clusters;
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    kubelet = await startKubelet(old, proxy.address().port, () => log);
  });
  afterAll(() => {
    kubelet?.stop();
    proxy.close().closeAllConnections();
  });

  it('says so if the proxy has no ready pod', async () => {
    const checks = await path(kubernetes.clusters.old.adminToken);
    expect(checks['old/proxy']).toMatchObject({
      state: 'failed',
      evidence: expect.arrayContaining([
        { label: 'Error', value: 'orders-to-new has no ready pod.' },
      ]),
    });
  });

  it("finds the context by its server, and reads the pod's log", async () => {
    const { admin, adminToken, readOnlyToken } = kubernetes.clusters.old;
    const ready = pod('default/p', {
      'cluster-migration/proxy': 'orders-to-new',
    });
    await admin.apply(ready);
    await admin.writeStatus(ready, RUNNING);

    expect((await path(adminToken))['old/ingress'].state).toBe('passed');
    await eventually(() => expect(uploaded).toBe(2_000_000));
    expect(kubelet.forwarded[0]).toBe('/portForward/default/p?port=8080');

    const untrusted = await path(adminToken, '--get', '/untrusted');
    expect(untrusted['old/certificate'].summary).toMatch(/not from the CA/);

    const refused = await path(readOnlyToken);
    expect(JSON.stringify(refused['old/proxy'])).toMatch(/port-forward.*403/);
  });
});

it.each([
  [['--env', 'staging'], /no environment "staging"/],
  [['--slow', '/x'], /--slow needs --path/],
  [['--path', '/healthz'], /Give an app's name/],
  [['--path', 'cart'], /no app cart in prod/],
  [['--path', 'orders', '--port', '81'], /no port 81. It has: 80/],
  [['--path', 'orders', '--upload', '/x'], /name where with --env/],
  [['--path', 'orders', '--url', 'orders:80/x'], /--url takes an address/],
  [['--path', 'orders', '--context', 'prod=x'], /prod\/old=NAME/],
  [['--path', 'orders', '--kubeconfig', 'missing'], /no kubeconfig at missing/],
])('refuses %j as a wrong call', async (args, said) => {
  expect(await run(...config(), ...args)).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(said),
  });
});

it("on other data planes, asks for their CRDs and metrics, and nothing of Linkerd's", async () => {
  const { old, new: fresh } = kubernetes.clusters;
  await old.admin.installCrd('routes.route.openshift.io');
  await fresh.admin.installCrd('httproutes.gateway.networking.k8s.io');
  const retrying = variantNamed('istio, HTTPRoute, experimental');
  const variant = {
    old: variantNamed('openshift').old,
    new: retrying.new,
    apps: { orders: { port: 80, retries: { limit: 1 } } },
  };
  await github.repository.commit({
    message: 'Leave Linkerd',
    files: Object.fromEntries(variantFiles(variant)),
  });
  const checks = await report(
    ...config({ old: { dataPlane: 'openshift' }, new: { dataPlane: 'istio' } }),
  );
  const labelsOf = code => checks[code].evidence.map(it => it.label);

  expect(JSON.stringify(checks)).not.toMatch(/linkerd|traefik/i);
  expect([checks['old/rbac'].state, checks['new/rbac'].state]).toEqual([
    'passed',
    'passed',
  ]);
  expect(labelsOf('old/crds')).toEqual([
    'ocirepositories.source.toolkit.fluxcd.io',
  ]);
  expect(labelsOf('new/crds')).toEqual(['virtualservices.networking.istio.io']);
  expect(labelsOf('old/metrics')).toContain('haproxy_server_connections_total');
  expect(labelsOf('new/metrics')).toContain('istio_requests_total');
  // The real CRD is of the standard channel. The one that accepts any field cannot tell.
  expect(checks['new/route-retry'].state).toBe(
    process.env.UPSTREAM_DIR ? 'failed' : 'unknown',
  );
});
