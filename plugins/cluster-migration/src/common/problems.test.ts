import { inSync } from '../__testUtils__/apps';
import { hasHighErrorRate, needsAttention } from './problems';

describe('problems', () => {
  it.each([
    [1000, 1.9, false],
    [1000, 2, true],
    [20, 10, false],
    [30, 10, true],
    [1, 100, true],
    [0, null, false],
  ])(
    'of %d responses, %s percent of errors is high: %s',
    (responses, errorRate, expected) => {
      expect(hasHighErrorRate({ responses, errorRate, latencyMs: null })).toBe(
        expected,
      );
    },
  );

  it.each([
    ['info', false],
    ['warning', true],
  ])('a finding of severity %s needs attention: %s', (severity, expected) => {
    expect(
      needsAttention({
        ...inSync,
        findings: [{ code: 'x', severity, message: '' }],
      }),
    ).toBe(expected);
  });
});
