import { explainFailure } from './explainFailure';

const failure = (message, code) => Object.assign(new Error(message), { code });

it('names the setting for a certificate of an unknown authority, and not for one that has expired', () => {
  expect(
    explainFailure(failure('self-signed', 'DEPTH_ZERO_SELF_SIGNED_CERT'), 30),
  ).toBe('self-signed. `prometheus.caFile` says which authority to trust.');
  expect(explainFailure(failure('expired', 'CERT_HAS_EXPIRED'), 30)).toBe(
    'expired.',
  );
});
