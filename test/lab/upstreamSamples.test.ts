import {
  linkerd,
  readFluxSource,
  readKustomization,
} from '@cluster-migration/core';
import { parse } from 'yaml';
import { readSample, withUpstream } from '../support/upstream';

const object = name => parse(readSample(`${name}.yaml`));

/** A sample route as an app's split in the old cluster: only its names change. */
function asSplit(name, app, remote) {
  const route = parse(
    readSample(`${name}.yaml`).replaceAll(remote, `${app}-to-new`),
  );
  return linkerd.readRoute(
    { ...route, metadata: { name: `${app}-migration`, namespace: 'default' } },
    'old',
  );
}

withUpstream('objects from other projects', () => {
  it('reads a split of either API group', () => {
    expect(
      asSplit('httproute-policy-linkerd-90-10', 'bb', 'bb-v2').split.weight,
    ).toBe(10);
  });

  it('guesses no weight for a route between two Services that are not the anchor', () => {
    expect(
      asSplit('httproute-mesh-conformance-70-30', 'echo', 'echo-v2').split
        .state,
    ).toBe('unsupported');
  });

  it.each([
    'httproute-ingress-dst-override',
    'httproute-mesh-consumer',
    'httproute-status-two-generations',
  ])('takes %s for no split', name => {
    expect(linkerd.readRoute(object(name), 'old')).toBeUndefined();
  });

  it('reads Flux', () => {
    expect(
      readKustomization(object('flux-kustomization-artifact-failed')),
    ).toMatchObject({
      state: 'failing',
      message: expect.stringMatching(/^ArtifactFailed/),
      revision: null,
    });
    expect(
      readKustomization(object('flux-kustomization-observed')),
    ).toMatchObject({
      state: 'suspended',
      commit: '0647aea75b85755411b007a290b9321668370be5',
    });
    expect(
      readFluxSource(object('flux-ocirepository-observed'), 'OCIRepository'),
    ).toMatchObject({
      state: 'suspended',
      commit: '8615cb75d926ea0ba5353b1d56867868c737bf5e',
    });
  });
});
