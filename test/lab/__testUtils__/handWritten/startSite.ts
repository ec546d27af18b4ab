import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startKubernetes } from '@cluster-migration/simulator';
import { stringify } from 'yaml';
import { makeFolder, writeFiles } from '../../../support';
import { applyManifests } from './applyManifests';
import { ENVIRONMENT, writeRepository } from './repository';
import { startMetrics } from './startMetrics';
import { NEW_TRAFFIC, OLD_TRAFFIC } from './traffic';

/** The same clusters again, under a name that needs escaping and that Git does not know. */
export const OTHER_ENVIRONMENT = 'Süd (blue) #1?';

async function startClusters(commit: string, onStop: (() => unknown)[]) {
  const { clusters, stop } = await startKubernetes({
    clusters: ['old', 'new'],
    crds: [
      'httproutes.gateway.networking.k8s.io',
      'kustomizations.kustomize.toolkit.fluxcd.io',
      'gitrepositories.source.toolkit.fluxcd.io',
    ],
  });
  onStop.push(stop);
  await clusters.old.admin.installCrd('httproutes.policy.linkerd.io');
  await clusters.old.admin.installCrd(
    'ocirepositories.source.toolkit.fluxcd.io',
  );
  await clusters.new.admin.installCrd('httproutes.policy.linkerd.io', [
    'v1beta2',
  ]);
  await applyManifests(clusters.old, commit);
  await applyManifests(clusters.new, commit);
  return clusters;
}

/** Its current context is the wrong one, and its CA is named relative to itself. */
function kubeconfig(clusters) {
  const names = ['old', 'new'];
  return stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'old',
    contexts: names.map(name => ({
      name,
      context: { cluster: name, user: name },
    })),
    clusters: names.map(name => ({
      name,
      cluster: {
        server: clusters[name].url,
        'certificate-authority': `../${name}.crt`,
      },
    })),
    users: names.map(name => ({
      name,
      user: { token: clusters[name].readOnlyToken },
    })),
  });
}

function environment(name: string, clusters, metrics) {
  const flux = { namespace: 'flux-system', name: 'migration' };
  return {
    name,
    old: {
      kubernetes: {
        url: clusters.old.url,
        serviceAccountToken: '${OLD_TOKEN}',
        caFile: 'old.crt',
      },
      prometheus: { url: metrics.old.url },
      flux,
    },
    new: {
      kubernetes: { kubeconfig: 'kube/config', context: 'new' },
      prometheus: { url: metrics.new.url, matchers: { cluster: 'new' } },
      flux,
    },
  };
}

/**
 * A user's own clusters, metrics and repository, none of it made by the simulator.
 * It pushes onto `onStop` what has to be undone, so that also works after a failure.
 */
export async function startSite(onStop: (() => unknown)[]) {
  const folder = makeFolder();
  onStop.push(folder.remove);
  const commit = writeRepository(join(folder.path, 'weights'));
  const clusters = await startClusters(commit, onStop);
  const start = async flows => {
    const prometheus = await startMetrics(flows);
    onStop.push(prometheus.stop);
    return prometheus;
  };
  const metrics = {
    old: await start(OLD_TRAFFIC),
    new: await start(NEW_TRAFFIC),
  };
  await metrics.old.untilScraped();
  await metrics.new.untilScraped();

  writeFiles(join(folder.path, 'etc'), {
    'old.crt': readFileSync(clusters.old.caFile, 'utf8'),
    'new.crt': readFileSync(clusters.new.caFile, 'utf8'),
    'kube/config': kubeconfig(clusters),
  });

  /** Writes a configuration, changed by `edit`, and gives its path from `options.cwd`. */
  const writeConfig = (name: string, edit?: (settings) => unknown) => {
    const settings = {
      repository: { path: '../weights' },
      window: '5m',
      refresh: { metrics: '2s' },
      environments: [ENVIRONMENT, OTHER_ENVIRONMENT].map(each =>
        environment(each, clusters, metrics),
      ),
    };
    edit?.(settings);
    const path = `etc/${name}.yaml`;
    writeFiles(folder.path, {
      [path]: stringify({ clusterMigration: settings }),
    });
    return path;
  };
  const options = {
    cwd: folder.path,
    env: { OLD_TOKEN: clusters.old.readOnlyToken },
  };
  return { clusters, metrics, commit, writeConfig, options };
}
