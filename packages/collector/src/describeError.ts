/** An error as one sentence. Fetch says only "fetch failed", and keeps the reason in its cause. */
export function describeError(error: unknown): string {
  if (!(typeof error === 'object' && error && 'message' in error)) {
    return String(error);
  }
  const { name, message, cause, code } = error as Error & { code?: unknown };
  if (name === 'TimeoutError') {
    return 'It did not answer in time.';
  }
  if (cause && ['fetch failed', 'terminated'].includes(message)) {
    return describeError(cause);
  }
  return (message || String(code ?? name)).replace(/\.?\s*$/, '.');
}
