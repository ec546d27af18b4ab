import type { QueryWindow } from '@cluster-migration/core';

/** Keeps some of the facts current. Each feed runs and fails alone, and reports failure as a fact. */
export interface Feed {
  /** Reads once. Metrics are asked for over `window`. */
  readOnce(window: QueryWindow): Promise<void>;
  /** Keeps reading until `signal` aborts, and calls `changed` after each update. */
  follow(changed: () => void, signal: AbortSignal): void;
}
