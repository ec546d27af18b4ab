/** @jest-environment node */
import { parseInPieces } from './parseInPieces';

const apps = (more = {}) =>
  Array.from({ length: 20 }, (_, index) => ({ name: `app-${index}`, ...more }));
const json = JSON.stringify;

async function* cut(text, length) {
  for (let start = 0; start < text.length; start += length) {
    yield text.slice(start, start + length);
  }
}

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
      expect(await parseInPieces(cut(text, pieceLength), 'apps')).toEqual(
        JSON.parse(text),
      );
    }
  });

  it('rejects a reply that is cut off anywhere', async () => {
    const text = json({ apps: apps() });
    for (let length = 0; length < text.length; length++) {
      await expect(
        parseInPieces(cut(text.slice(0, length), 40), 'apps'),
      ).rejects.toThrow(/JSON/);
    }
  });

  it('parses about a piece at a time', async () => {
    const parse = jest.spyOn(JSON, 'parse');

    await parseInPieces(cut(json({ apps: apps() }), 40), 'apps');

    const lengths = parse.mock.calls.map(([text]) => text.length);
    expect(Math.max(...lengths)).toBeLessThan(80);
  });
});
