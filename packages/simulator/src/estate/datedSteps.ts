import type { Time } from '@cluster-migration/core';
import { DAY, HOUR, MINUTE, SECOND } from '../durations';
import { sha256 } from '../sha256';
import type { Ago, App, Estate, Step } from './Estate';

/** One step of a story, at its time. */
export interface DatedStep {
  at: Time;
  environment: string;
  app: App;
  step: Step;
}

/** When the estate's apps were registered. */
export function beginningOf(estate: Estate, now: Time): Time {
  return midnightBefore(now) - estate.ageDays * DAY + 9 * HOUR;
}

/** Every step of every story, oldest first, for a simulation that starts at `now`. */
export function datedSteps(estate: Estate, now: Time): DatedStep[] {
  return estate.environments
    .flatMap(({ name: environment, story }) =>
      estate.apps.flatMap(app =>
        (story[app.name] ?? []).map(([ago, step]) => ({
          at: timeOf(ago, now, `${environment}/${app.name}/${ago}`),
          environment,
          app,
          step,
        })),
      ),
    )
    .sort((a, b) => a.at - b.at);
}

/** Steps of earlier days fall in office hours. Times are whole seconds, as in Git. */
function timeOf(ago: Ago, now: Time, seed: string): Time {
  const amount = Number.parseInt(ago, 10);
  if (ago.endsWith('d')) {
    const secondsAtWork =
      Number.parseInt(sha256(seed).slice(0, 8), 16) % (7 * 3600);
    return (
      midnightBefore(now) - amount * DAY + 9 * HOUR + secondsAtWork * SECOND
    );
  }
  return now - (now % SECOND) - amount * (ago.endsWith('h') ? HOUR : MINUTE);
}

function midnightBefore(time: Time): Time {
  return time - (time % DAY);
}
