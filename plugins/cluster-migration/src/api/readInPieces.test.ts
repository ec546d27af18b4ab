/** @jest-environment node */
import { readInPieces } from './readInPieces';

describe('readInPieces', () => {
  it('cuts short pieces, but never through a character', async () => {
    const text = 'Grüße → 東京 🚚'.repeat(3);
    for (const pieceBytes of [1, 2, 5]) {
      const pieces = [];
      for await (const piece of readInPieces(
        new Response(text).body,
        pieceBytes,
      )) {
        pieces.push(piece);
      }

      expect(pieces.join('')).toBe(text);
      expect(Math.max(...pieces.map(it => it.length))).toBeLessThanOrEqual(
        pieceBytes + 1,
      );
    }
  });

  it('leaves the next piece to another task, even if it is at hand', async () => {
    const pieces = readInPieces(new Response('abcd').body, 2);
    await pieces.next();

    const arrived = jest.fn();
    const second = pieces.next().then(arrived);
    for (let microtask = 0; microtask < 100; microtask++) {
      await Promise.resolve();
    }
    expect(arrived).not.toHaveBeenCalled();
    await second;
    expect(arrived).toHaveBeenCalledWith({ value: 'cd', done: false });
  });

  it('rejects if the reply breaks off', async () => {
    const body = new ReadableStream({
      pull: stream => stream.error(new Error('The network has changed.')),
    });
    await expect(readInPieces(body).next()).rejects.toThrow(/network/);
  });
});
