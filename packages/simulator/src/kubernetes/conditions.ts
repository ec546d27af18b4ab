import type { Time } from '@cluster-migration/core';
import { timestamp } from './KubeObject';

/** One entry of `status.conditions`. */
export interface Condition {
  type: string;
  status: 'True' | 'False' | 'Unknown';
  reason: string;
  message: string;
  observedGeneration?: number;
  lastTransitionTime: string;
}

/** Dates conditions. One that says what it said before keeps its time. */
export function datedConditions(
  conditions: readonly Omit<Condition, 'lastTransitionTime'>[],
  previous: readonly Condition[] | undefined,
  now: Time,
): Condition[] {
  return conditions.map(condition => ({
    ...condition,
    lastTransitionTime:
      previous?.find(
        ({ type, status, message }) =>
          type === condition.type &&
          status === condition.status &&
          message === condition.message,
      )?.lastTransitionTime ?? timestamp(now),
  }));
}
