const REPEAT_AFTER_MS = 60_000;

/** Prints the simulator's errors. A controller that keeps failing does so every second, so repeats are held back. */
export function createWarner(signal: AbortSignal): (error: Error) => void {
  const printedAt = new Map<string, number>();
  return ({ message, cause }) => {
    if (
      !signal.aborted &&
      Date.now() - (printedAt.get(message) ?? 0) > REPEAT_AFTER_MS
    ) {
      printedAt.set(message, Date.now());
      process.stderr.write(
        `Simulator: ${message}. ${cause instanceof Error ? cause.message : ''}\n`,
      );
    }
  };
}
