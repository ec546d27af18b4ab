import type { Config } from '@backstage/config';
import {
  known,
  mapFact,
  resourceName,
  unavailable,
  type WatchedKind,
} from '@cluster-migration/core';
import type { KubernetesObject } from '@kubernetes/client-node';
import { addAbortListener } from 'node:events';
import type { ClusterReader, Listing } from '../readers';
import type { KubernetesSettings } from '../settings';
import { followKubeConfig } from './followKubeConfig';
import { KindWatcher, notInstalled } from './KindWatcher';
import { describeFailure, listObjects } from './listObjects';

interface Watch {
  kind: WatchedKind;
  listing?: Listing;
}

const covers = (watched: WatchedKind, wanted: WatchedKind) =>
  resourceName(watched) === resourceName(wanted) &&
  watched.versions.join() === wanted.versions.join() &&
  watched.labelSelector === wanted.labelSelector &&
  [undefined, wanted.namespace].includes(watched.namespace) &&
  !watched.metadataOnly;

/**
 * Reads a cluster through its API server.
 *
 * @param config - Backstage's configuration, for settings that name one of its clusters.
 */
export function createKubernetesReader(
  settings: KubernetesSettings,
  config?: Config,
): ClusterReader {
  const kubeConfig = followKubeConfig(settings, config);
  const watches = new Set<Watch>();
  return {
    async list(kind, trim) {
      try {
        const list = await listObjects(kubeConfig(), kind, undefined, trim);
        return list ? known(list.objects, Date.now()) : notInstalled(kind);
      } catch (error) {
        return unavailable(describeFailure(error, kind));
      }
    },
    watch(kind, listener, signal) {
      const watch: Watch = { kind };
      watches.add(watch);
      addAbortListener(signal, () => watches.delete(watch));
      const report = (listing: Listing) => {
        watch.listing = listing;
        listener(listing);
      };
      void new KindWatcher(kubeConfig, kind, report, signal).run();
    },
    watched(kind) {
      const listing = [...watches].find(it => covers(it.kind, kind))?.listing;
      const isWanted = ({ metadata }: KubernetesObject) =>
        !kind.namespace || metadata?.namespace === kind.namespace;
      return listing && mapFact(listing, objects => objects.filter(isWanted));
    },
  };
}
