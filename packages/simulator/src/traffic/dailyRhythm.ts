import type { Time } from '@cluster-migration/core';
import { DAY, HOUR } from '../durations';

const SWING = 0.45;
const PEAK = 17 * HOUR;

/** How busy the shop is between two times. It averages 1 over a day, and peaks in the evening (UTC). */
export function dailyRhythm(from: Time, to: Time): number {
  const angle = (time: Time) => (2 * Math.PI * (time - PEAK)) / DAY;
  const span = (2 * Math.PI * (to - from)) / DAY;
  return 1 + (SWING * (Math.sin(angle(to)) - Math.sin(angle(from)))) / span;
}
