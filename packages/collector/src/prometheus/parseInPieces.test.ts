import { finishSteps } from '@cluster-migration/core';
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
const parse = (text, bytes) =>
  finishSteps(parseInPieces(Buffer.from(text), bytes));

it.each([
  ['series', reply(series())],
  ['no series', reply([])],
  ['two series', reply(series().slice(0, 2))],
  ['a warning after its series', reply(series(), { warnings: ['in part'] })],
  ['labels that look like the end of a series', reply(series('},{"metric":'))],
  ['labels of several bytes to a letter', reply(series('日本語'))],
  ['a second list of series', reply(series(), { others: series() })],
  ['its only series elsewhere', reply([1, 2, 3], { others: series() })],
  ['series within a series', reply(series().with(9, { metric: series() }))],
  ['white space', JSON.stringify(JSON.parse(reply(series())), null, 1)],
])(
  'reads a reply with %s as JSON.parse does, at any size of piece',
  (_, text) => {
    for (const bytes of [1, 50, 333, 10_000]) {
      expect(parse(text, bytes)).toEqual(JSON.parse(text));
    }
  },
);

it('gives nothing of a reply that is cut short or broken anywhere', () => {
  const text = reply(series());
  for (let at = 0; at < text.length; at += 7) {
    expect(parse(text.slice(0, at), 100)).toBeUndefined();
    expect(
      parse(`${text.slice(0, at)}\0${text.slice(at)}`, 100),
    ).toBeUndefined();
  }
});

it('stops after each piece', () => {
  const body = Buffer.from(reply(series()));
  expect([...parseInPieces(body, body.length / 10)].length).toBeGreaterThan(7);
});
