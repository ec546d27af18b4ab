import { readFluxSource, readKustomization } from './readFluxObject';

const SHA = '0123456789abcdef0123456789abcdef01234567';
const DIGEST = `latest@sha256:${'a'.repeat(64)}`;
const metadata = { namespace: 'flux-system', name: 'migration' };
const ready = (status, more = {}) => ({ type: 'Ready', status, ...more });
const kustomization = (kind, status, spec = {}) =>
  readKustomization({
    metadata,
    spec: { sourceRef: { kind, name: 'weights' }, ...spec },
    status,
  });

it.each([
  ['ready', [ready('True')], {}],
  ['suspended', [ready('True')], { suspend: true }],
  ['reconciling', [ready('Unknown')], {}],
  ['reconciling', undefined, {}],
  ['failing', [ready('False')], {}],
  ['failing', [ready('True'), { type: 'Stalled', status: 'True' }], {}],
])('is %s with %j and %j', (state, conditions, spec) => {
  expect(kustomization('OCIRepository', { conditions }, spec).state).toBe(
    state,
  );
});

it.each([
  ['GitRepository', { lastAppliedRevision: `main@sha1:${SHA}` }, SHA],
  ['GitRepository', { lastAppliedRevision: `release/1/${SHA}` }, SHA],
  [
    'OCIRepository',
    {
      lastAppliedRevision: DIGEST,
      lastAppliedOriginRevision: `main@sha1:${SHA}`,
    },
    SHA,
  ],
  ['OCIRepository', { lastAppliedRevision: DIGEST }, null],
  ['OCIRepository', undefined, null],
])('finds the commit of a %s in %j', (kind, status, commit) => {
  expect(kustomization(kind, status).commit).toBe(commit);
});

it("reads an artifact's origin, and shortens a long message", () => {
  const artifact = {
    revision: DIGEST,
    metadata: { 'org.opencontainers.image.revision': `main/${SHA}` },
  };
  const conditions = [
    ready('False', {
      reason: 'AuthenticationFailed',
      message: 'x'.repeat(20_000),
    }),
  ];

  expect(
    readFluxSource(
      { metadata, status: { artifact, conditions } },
      'OCIRepository',
    ),
  ).toMatchObject({
    revision: DIGEST,
    commit: SHA,
    message: expect.stringMatching(/^AuthenticationFailed: x{1,300}…$/),
  });
});
