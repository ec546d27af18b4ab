import type { WatchedKind } from '../facts';

export const KUSTOMIZATIONS: WatchedKind = {
  kind: 'Kustomization',
  group: 'kustomize.toolkit.fluxcd.io',
  versions: ['v1', 'v1beta2'],
  plural: 'kustomizations',
};

export const FLUX_SOURCES: readonly WatchedKind[] = [
  { kind: 'OCIRepository', plural: 'ocirepositories' },
  { kind: 'GitRepository', plural: 'gitrepositories' },
].map(names => ({
  ...names,
  group: 'source.toolkit.fluxcd.io',
  versions: ['v1', 'v1beta2'],
}));
