import { describeError } from '../describeError';

const UNKNOWN_AUTHORITY = [
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
];

/** Why a query failed, with the setting that would mend it if there is one. */
export function explainFailure(error: unknown, timeoutSeconds: number): string {
  const { name, code } = (error ?? {}) as { name?: string; code?: unknown };
  const reason = describeError(error);
  if (name === 'TimeoutError') {
    return `${reason} \`prometheus.timeout\` allows ${timeoutSeconds} s.`;
  }
  if (UNKNOWN_AUTHORITY.includes(String(code))) {
    return `${reason} \`prometheus.caFile\` says which authority to trust.`;
  }
  return String(code).startsWith('Z_')
    ? `Its compressed reply is cut short or damaged: ${reason}`
    : reason;
}
