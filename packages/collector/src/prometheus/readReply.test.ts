import { readMatrix, readVector } from './readReply';

const replyOf = (resultType, result) =>
  Response.json({ status: 'success', data: { resultType, result } });
const vectorOf = (...result) => readVector(replyOf('vector', result));
const matrixOf = (...result) => readMatrix(replyOf('matrix', result));

const metric = { pod: 'cart' };
const value = [1.5, '7'];

it('reads samples and series', async () => {
  expect(await vectorOf({ metric, value })).toEqual([
    { labels: metric, value: 7 },
  ]);
  expect(await matrixOf({ metric, values: [value] })).toEqual([
    { labels: metric, points: [{ time: 1500, value: 7 }] },
  ]);
});

it.each([
  ['is null', null],
  ['is text', 'cart'],
  ['has no labels', { value, values: [value] }],
  ['has a list for labels', { metric: ['cart'], value, values: [value] }],
  ['has a number for a label', { metric: { pod: 1 }, value, values: [value] }],
  ['has no value', { metric }],
  ['has a null value', { metric, value: [1, null], values: [[1, null]] }],
  ['has two values', { metric, value: [1, '7', '8'], values: [[1, '7', '8']] }],
  ['has no time', { metric, value: ['7'], values: [['7']] }],
])('takes nothing from a reply in which one series %s', async (_, entry) => {
  const good = { metric, value, values: [value] };

  for (const read of [vectorOf, matrixOf]) {
    await expect(read(good, entry)).rejects.toThrow(/not as Prometheus does/);
    await expect(read(good, entry, good)).rejects.toThrow(
      /not as Prometheus does/,
    );
  }
});
