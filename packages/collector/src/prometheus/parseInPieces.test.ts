import { parseInPieces } from './parseInPieces';

const series = (name = 'pod') =>
  Array.from({ length: 40 }, (_, nth) => ({
    metric: { pod: `${name}-${nth}` },
    value: [1, String(nth)],
  }));
const reply = (result, more = {}) =>
  JSON.stringify({
    status: 'success',
    data: { resultType: 'vector', result },
    ...more,
  });

async function* chunksOf(text, bytes) {
  const body = Buffer.from(text);
  for (let at = 0; at < body.length; at += bytes) {
    yield body.subarray(at, at + bytes);
  }
}

/** Puts the series that were taken back into the reply. */
async function parse(text, bytes) {
  const taken = [];
  const rest = await parseInPieces(chunksOf(text, bytes), it =>
    taken.push(...it),
  );
  rest?.data.result.unshift(...taken);
  return rest;
}

it.each([
  ['series', reply(series())],
  ['no series', reply([])],
  ['two series', reply(series().slice(0, 2))],
  ['a warning after its series', reply(series(), { warnings: ['in part'] })],
  ['labels that look like the end of a series', reply(series('},{"metric":'))],
  ['labels of several bytes to a letter', reply(series('日本語'))],
  ['a second list of series', reply(series(), { others: series() })],
  ['its only series elsewhere', reply([1, 2, 3], { others: series() })],
  ['something before its series', reply([null, ...series()])],
  ['something between its series', reply(series().with(9, null))],
  ['a value before its labels', reply([{ value: 1, metric: {} }, ...series()])],
  ['series within a series', reply(series().with(9, { metric: series() }))],
  ['white space', JSON.stringify(JSON.parse(reply(series())), null, 1)],
])(
  'reads a reply with %s as JSON.parse does, however it arrives',
  async (_, text) => {
    for (const bytes of [1, 50, 333, 10_000]) {
      expect(await parse(text, bytes)).toEqual(JSON.parse(text));
    }
  },
);

it('gives nothing of a reply that is cut short or broken anywhere', async () => {
  const text = reply(series());
  for (let at = 0; at < text.length; at += 7) {
    expect(await parse(text.slice(0, at), 100)).toBeUndefined();
    expect(
      await parse(`${text.slice(0, at)}\0${text.slice(at)}`, 100),
    ).toBeUndefined();
  }
});

it('gives nothing of a reply whose series a second result would replace', async () => {
  const text = reply(series()).replace(/}$/, ',"data":{"result":[]}}');
  expect(await parse(text, 100)).toBeUndefined();
});

it('hands over series before the rest has arrived', async () => {
  const text = reply(series());
  const taken = [];
  let takenAtHalf;
  async function* body() {
    yield* chunksOf(text.slice(0, text.length / 2), 100);
    takenAtHalf = taken.length;
    yield* chunksOf(text.slice(text.length / 2), 100);
  }
  await parseInPieces(body(), it => taken.push(...it));

  expect(takenAtHalf).toBeGreaterThan(15);
});
