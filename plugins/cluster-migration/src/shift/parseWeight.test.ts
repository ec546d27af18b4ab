import { parseWeight } from './parseWeight';

describe('parseWeight', () => {
  it.each([
    ['0', 0],
    [' 20 % ', 20],
    ['020', 20],
    ['100', 100],
  ])('reads "%s"', (input, weight) => {
    expect(parseWeight(input)).toBe(weight);
  });

  it.each(['', '101', '-1', '0.2', '2,5', '1e1', 'half'])(
    'refuses "%s"',
    input => {
      expect(parseWeight(input)).toBeUndefined();
    },
  );
});
