import { finishSteps } from '@cluster-migration/core';
import { readMatrix, readVector } from './readReply';

const bodyOf = (resultType, result) =>
  Buffer.from(
    JSON.stringify({ status: 'success', data: { resultType, result } }),
  );
const vectorOf = (...result) =>
  finishSteps(readVector(200, bodyOf('vector', result)));
const matrixOf = (...result) =>
  finishSteps(readMatrix(200, bodyOf('matrix', result)));

const metric = { pod: 'cart' };
const value = [1.5, '7'];

it('reads samples and series', () => {
  expect(vectorOf({ metric, value })).toEqual([{ labels: metric, value: 7 }]);
  expect(matrixOf({ metric, values: [value] })).toEqual([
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
])('takes nothing from a reply in which one series %s', (_, entry) => {
  const good = { metric, value, values: [value] };

  expect(() => vectorOf(good, entry)).toThrow(/not as Prometheus does/);
  expect(() => matrixOf(good, entry)).toThrow(/not as Prometheus does/);
});
