import { CLUSTERS, ENVIRONMENT, estateOf, repositoryOf } from './estateOf.mjs';
import { FLUX, objectsOf } from './objectsOf.mjs';
import { requireSource } from './requireSource.mjs';
import { seriesOf } from './seriesOf.mjs';
import { startTap } from './startTap.mjs';
import { writeSeries } from './writeSeries.mjs';

const { renderObjects } = requireSource('@cluster-migration/core');
const { startGitHub, startKubernetes, startPrometheus } = requireSource(
  '@cluster-migration/simulator',
);

/** A window, and the 10 minutes before it in which a query looks for earlier samples. */
const HISTORY_MS = 15 * 60_000;
const BUCKET_HISTORY_MS = 6 * 60_000;
/** Prometheus 3 refuses a sample that is more than 10 minutes ahead. */
const AHEAD_MS = 9.5 * 60_000;
/** The series are loaded in this many parts, since all at once take longer than a refresh may wait. */
const PARTS = 3;
const UPTIME_MS = 86_400_000;
const WRITERS = 8;
/** The default allocator counts every address for each new Service, so that loading takes quadratic time. */
const BITMAP_ALLOCATOR = [
  '--emulated-version=1.33',
  '--feature-gates=MultiCIDRServiceAllocator=false',
];

const isBucket = ({ labels }) => 'le' in labels;

function collectionOf({ apiVersion, kind, metadata: { namespace } }) {
  const api = `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
  const plural = `${kind.toLowerCase().replace(/y$/, 'ie')}s`;
  return `${api}/namespaces/${namespace}/${plural}`;
}

async function load({ admin }, objects) {
  const namespaces = new Set(objects.map(it => it.metadata.namespace));
  for (const name of namespaces) {
    await admin.apply({
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name },
    });
  }
  const queue = objects.values();
  const write = async () => {
    for (const { status, ...object } of queue) {
      // Creating costs the server less than applying does.
      await admin.request({
        method: 'POST',
        path: `${collectionOf(object)}?fieldManager=kustomize-controller&fieldValidation=Ignore`,
        body: object,
      });
      if (status) {
        await admin.writeStatus(object, status);
      }
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, write));
}

/** Starts two API servers, a Prometheus and the GitHub stand-in, and loads a healthy estate into them. */
export async function startEstate(size, onStop) {
  // The real definitions would validate every write, and be read no differently.
  delete process.env.UPSTREAM_DIR;
  const apps = estateOf(size);
  const files = repositoryOf(apps);

  const github = await startGitHub();
  onStop(github.stop);
  const commit = await github.repository.commit({
    message: 'Register the apps',
    files: Object.fromEntries(files),
    date: new Date(Date.now() - UPTIME_MS),
  });

  const kubernetes = await startKubernetes({
    clusters: CLUSTERS,
    flags: BITMAP_ALLOCATOR,
  });
  onStop(kubernetes.stop);
  const roots = renderObjects(files);
  await Promise.all(
    CLUSTERS.map(name =>
      load(kubernetes.clusters[name], objectsOf(apps, name, roots, commit)),
    ),
  );

  const prometheus = await startPrometheus();
  onStop(prometheus.stop);
  const tap = await startTap(prometheus.url);
  onStop(tap.stop);
  const startedAt = Date.now() - UPTIME_MS;
  const write = (isWanted, period) =>
    writeSeries(prometheus.url, seriesOf(apps, startedAt).filter(isWanted), {
      startedAt,
      ...period,
    });
  const loaders = Array.from({ length: PARTS }, (_, part) => {
    const isInPart = (it, nth) => nth % PARTS === part && !isBucket(it);
    let from = Date.now() - HISTORY_MS;
    return async () => {
      const until = Date.now() + AHEAD_MS;
      await write(isInPart, { from, until });
      from = until;
    };
  });

  const connection = cluster => {
    const { url, caFile, readOnlyToken } = kubernetes.clusters[cluster];
    return {
      kubernetes: { url, caFile, serviceAccountToken: readOnlyToken },
      // Queries are held up at the tap, and at 5,000 apps one can outlast the default on two shared cores.
      prometheus: { url: tap.url, matchers: { cluster }, timeout: '5m' },
      flux: FLUX,
    };
  };
  const { host, apiBaseUrl, token, repository } = github;

  return {
    apps,
    clusters: kubernetes.clusters,
    stopKubernetes: kubernetes.stop,
    prometheus,
    /** Between the backend and Prometheus. */
    tap,
    config: {
      integrations: { github: [{ host, apiBaseUrl, token }] },
      clusterMigration: {
        repository: { url: repository.url },
        environments: [
          { name: ENVIRONMENT, old: connection('old'), new: connection('new') },
        ],
      },
    },

    /** Each keeps a part of the series current for the next nine minutes. */
    loaders,
    async keepCurrent() {
      for (const loadPart of loaders) {
        await loadPart();
      }
    },

    /** Loads the histograms' buckets for the window before `until`. They are half of all series, and the product reads none. */
    addBuckets: until =>
      write(isBucket, { from: until - BUCKET_HISTORY_MS, until }),

    /** Changes an app's live route in one cluster. Git and the traffic stay as they are. */
    async setRoute(app, cluster, weight) {
      const local = cluster === 'new' ? weight : 100 - weight;
      await kubernetes.clusters[cluster].admin.request({
        method: 'PATCH',
        path: `/apis/gateway.networking.k8s.io/v1/namespaces/default/httproutes/${app}-migration`,
        contentType: 'application/json-patch+json',
        body: [local, 100 - local].map((value, index) => ({
          op: 'replace',
          path: `/spec/rules/0/backendRefs/${index}/weight`,
          value,
        })),
      });
    },
  };
}
