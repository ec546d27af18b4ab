import pLimit from 'p-limit';

/** Enough to keep Prometheus at work while a reply is being read. */
const AT_ONCE = 2;

/** The HTTP client waits 5 minutes for a reply to begin, however long it is allowed. `fetch` gives that as a cause. */
function hasClientGivenUp(error: unknown): boolean {
  const { code, cause } = (error ?? {}) as { code?: string; cause?: unknown };
  return (
    code === 'UND_ERR_HEADERS_TIMEOUT' ||
    (cause !== undefined && hasClientGivenUp(cause))
  );
}

/**
 * Sends one client's queries a few at a time, each with `timeoutMs` of its own. All at once, those
 * of a large estate would slow each other past that limit, and take several times the server's memory.
 * Those that wait behind one that gets no answer fail with it, so that a hang shows as soon.
 */
export function inTurns(timeoutMs: number) {
  const limit = pLimit(AT_ONCE);
  let waiting = new AbortController();

  return <Result>(ask: (signal: AbortSignal) => Promise<Result>) => {
    const queue = waiting;
    return limit(async () => {
      queue.signal.throwIfAborted();
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        return await ask(signal);
      } catch (error) {
        if (signal.aborted || hasClientGivenUp(error)) {
          waiting.abort(error);
          waiting = new AbortController();
        }
        throw error;
      }
    });
  };
}
