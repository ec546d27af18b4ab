import { ConfigReader, readDurationFromConfig } from '@backstage/config';
import { durationToMilliseconds, type JsonValue } from '@backstage/types';
import { z } from 'zod';

/** Whole seconds from any form of duration that Backstage takes. Undefined if it is none, or under a second. */
export function parseDuration(value: JsonValue): number | undefined {
  try {
    const parts = readDurationFromConfig(new ConfigReader({ value }), {
      key: 'value',
    });
    const seconds = Math.floor(durationToMilliseconds(parts) / 1000);
    return seconds >= 1 ? seconds : undefined;
  } catch {
    return undefined;
  }
}

/** Timers cannot wait for much more than 24 days, and no interval needs to. */
export const ONE_DAY = 86_400;

/** A duration in the configuration, as seconds. */
export function duration(fallback: string, maxSeconds = ONE_DAY) {
  return z
    .json()
    .transform((value, context) => {
      const seconds = parseDuration(value);
      if (seconds === undefined || seconds > maxSeconds) {
        context.addIssue(
          `must be a duration from 1s to ${maxSeconds / ONE_DAY}d, such as ${fallback}`,
        );
        return z.NEVER;
      }
      return seconds;
    })
    .prefault(fallback);
}
