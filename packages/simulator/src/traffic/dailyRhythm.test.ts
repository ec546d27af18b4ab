import { DAY, HOUR } from '../durations';
import { dailyRhythm } from './dailyRhythm';

describe('dailyRhythm', () => {
  it('is busier in the evening than before dawn, and 1 over any whole day', () => {
    expect(dailyRhythm(17 * HOUR, 18 * HOUR)).toBeGreaterThan(
      2 * dailyRhythm(4 * HOUR, 5 * HOUR),
    );
    expect(dailyRhythm(3 * HOUR, DAY + 3 * HOUR)).toBeCloseTo(1, 9);
  });
});
