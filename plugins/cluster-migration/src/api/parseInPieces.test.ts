/** @jest-environment node */
import { parseInPieces } from './parseInPieces';

const apps = (more = {}) =>
  Array.from({ length: 20 }, (_, index) => ({ name: `app-${index}`, ...more }));
const json = JSON.stringify;

describe('parseInPieces', () => {
  afterEach(() => jest.restoreAllMocks());

  it.each([
    ['fields around the list', json({ at: 1, apps: apps(), to: apps() })],
    ['an empty list', json({ apps: [], others: apps() })],
    ['no such list', json({ others: apps() })],
    ['such a list further in', json({ of: { apps: apps() }, apps: [1] })],
    ['like objects within an item', json({ apps: apps({ calls: apps() }) })],
    ['JSON within a text', json({ apps: apps({ says: json(apps()) }) })],
    ['indentation', json({ apps: apps() }, null, 2)],
    ['no object', 'null'],
  ])('gives what JSON.parse does for %s', async (_, text) => {
    for (const pieceLength of [1, 17, 100, 400, 100_000]) {
      expect(await parseInPieces(text, 'apps', pieceLength)).toEqual(
        JSON.parse(text),
      );
    }
  });

  it('rejects a reply that is cut off anywhere', async () => {
    const text = json({ apps: apps() });
    for (let length = 0; length < text.length; length++) {
      await expect(
        parseInPieces(text.slice(0, length), 'apps', 40),
      ).rejects.toThrow(/JSON/);
    }
  });

  it('parses about a piece at a time, and not all in one task', async () => {
    const parse = jest.spyOn(JSON, 'parse');

    const parsed = parseInPieces(json({ apps: apps() }), 'apps', 40);
    for (let microtask = 0; microtask < 100; microtask++) {
      await Promise.resolve();
    }
    const atFirst = parse.mock.calls.length;
    await parsed;

    const lengths = parse.mock.calls.map(([text]) => text.length);
    expect(Math.max(...lengths)).toBeLessThan(80);
    expect(atFirst).toBeLessThan(lengths.length);
  });
});
