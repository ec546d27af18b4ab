import { mockApis } from '@backstage/frontend-test-utils';
import { clusterMigrationTranslationRef } from '../translation';
import { formatAge, formatDuration, formatPercent } from './format';

const { t } = mockApis
  .translation()
  .getTranslation(clusterMigrationTranslationRef);

describe('format', () => {
  it.each([
    [0, '0%'],
    [0.004, '<0.1%'],
    [19.64, '19.6%'],
    [99.97, '>99.9%'],
    [100, '100%'],
  ])('writes %d as %s', (value, expected) => {
    expect(formatPercent(value)).toBe(expected);
  });

  it.each([
    [59, '59 s'],
    [3600, '1 h'],
    [5400, '90 min'],
    [86_400, '24 h'],
    [7 * 86_400 - 1, '6 days'],
  ])('rounds %d seconds down to %s', (seconds, expected) => {
    expect(formatDuration(t, seconds)).toBe(expected);
  });

  it('gives tenths when asked', () => {
    expect(formatDuration(t, 7 * 86_400 - 1, 10)).toBe('6.9 days');
  });

  it('takes a time slightly ahead of the browser’s clock for now', () => {
    expect(formatAge(t, 65_000, 60_000)).toBe('just now');
  });
});
