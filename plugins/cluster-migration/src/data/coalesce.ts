/**
 * Turns a burst of keys into few calls of `flush`. The first goes at once. Those that arrive
 * during a call, or in the pause after it, go together in the next, so none is lost and a slow
 * call is never overtaken.
 */
export function coalesce<Key>(
  flush: (keys: Key[]) => Promise<unknown>,
  pauseMs: number,
): (key: Key) => void {
  const waiting = new Set<Key>();
  let busy = false;

  function next() {
    busy = waiting.size > 0;
    if (busy) {
      const keys = [...waiting];
      waiting.clear();
      const pause = () => setTimeout(next, pauseMs);
      flush(keys).then(pause, pause);
    }
  }

  return key => {
    waiting.add(key);
    if (!busy) {
      next();
    }
  };
}
