import { diverged, moved, quiet, unreadable } from '../__testUtils__/apps';
import { nextSort, readSort, sortApps } from './sortApps';

const sorted = sort =>
  sortApps(
    [unreadable, moved, quiet, diverged],
    readSort(new URLSearchParams({ sort })),
  ).map(app => app.name);

describe('sortApps', () => {
  it.each([
    ['desired', ['archive', 'payments', 'basket', 'legacy']],
    ['-desired', ['basket', 'payments', 'archive', 'legacy']],
    ['stage', ['archive', 'payments', 'basket', 'legacy']],
    ['team', ['archive', 'payments', 'basket', 'legacy']],
    ['callers', ['archive', 'basket', 'payments', 'legacy']],
    ['-latency', ['payments', 'basket', 'archive', 'legacy']],
  ])('by %s puts unknown values last', (sort, expected) => {
    expect(sorted(sort)).toEqual(expected);
  });

  it('reverses the current column, and starts another at its telling end', () => {
    const current = { key: 'name', descending: false };

    expect(
      ['name', 'errors', 'team'].map(key => nextSort(current, key)),
    ).toEqual(['-name', '-errors', 'team']);
  });
});
