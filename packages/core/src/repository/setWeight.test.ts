import * as fc from 'fast-check';
import { readWeightsFile } from './readWeightsFile';
import { setWeight } from './setWeight';

it.each([
  ['a:\n  weight: 20 # 20 for now\n', 'a:\n  weight: 5 # 20 for now\n'],
  ['\uFEFFa:\r\n  weight: "020%"', '\uFEFFa:\r\n  weight: "5%"'],
  ['# 🚚\ra: {weight: 20}\r', '# 🚚\ra: {weight: 5}\r'],
  ['a: &x1 { weight: &y2 20 }', 'a: &x1 { weight: &y2 5 }'],
  [
    'b: &b { weight: 20 }\na: { <<: *b, weight: 20 }',
    'b: &b { weight: 20 }\na: { <<: *b, weight: 5 }',
  ],
  [
    'b: { weight: oops }\na: { weight: 20 }',
    'b: { weight: oops }\na: { weight: 5 }',
  ],
  ['a: { weight: 005 }', 'a: { weight: 005 }'],
])('sets 5 in %j', (before, after) => {
  expect(setWeight(before, 'a', 5)).toBe(after);
});

it.each([
  ['a: &x { weight: 20 }\nb: *x', /shared with "b" through a YAML anchor/],
  ['b: &x { weight: 20 }\na: *x', /shared with "b"/],
  ['b: { weight: &x 20 }\na: { weight: *x }', /shared with "b"/],
  ['b: &x { weight: 20 }\na: { <<: *x }', /shared with "b"/],
  ['a: { weight: "\\x32\\x30" }', /not written as a plain number/],
  ['a: { weight: 0.2 }', /line 1: "a.weight" is "0.2"/],
  ['a: { weight: 1 }\na: { weight: 2 }', /line 2: "a" is already set/],
  ['b: { weight: 1 }', /no entry/],
  ['a: { weight: 1', /not valid YAML/],
  ['# caf\uFFFD\na: { weight: 1 }', /not valid UTF-8/],
])('refuses %j', (text, message) => {
  expect(() => setWeight(text, 'a', 5)).toThrow(message);
});

it.each([-1, 101, 0.5, NaN])('refuses the weight %d', weight => {
  expect(() => setWeight('a: { weight: 1 }', 'a', weight)).toThrow(
    /whole number/,
  );
});

it('changes only the one scalar, however the file is written', () => {
  const weight = fc.integer({ min: 0, max: 100 });
  const entry = fc.record({
    weight,
    quote: fc.constantFrom('', '"', "'"),
    percent: fc.constantFrom('', '%'),
    comment: fc.constantFrom('', ' # weight: 20', '   # 📦 100%'),
    isFlow: fc.boolean(),
  });
  const file = fc.record({
    entries: fc.array(entry, { minLength: 1, maxLength: 6 }),
    start: fc.constantFrom('', '\uFEFF', '---\n', '\uFEFF# app-0: 7\n\n'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
  });
  const print = ({ entries, start, lineEnd }) =>
    entries
      .reduce((text, it, index) => {
        const pair = `weight: ${it.quote}${it.weight}${it.percent}${it.quote}`;
        const value = it.isFlow ? ` { ${pair} }` : `\n    ${pair}`;
        return `${text}app-${index}:${value}${it.comment}\n`;
      }, start)
      .replaceAll('\n', lineEnd);

  fc.assert(
    fc.property(file, fc.nat(), weight, (before, pick, to) => {
      const index = pick % before.entries.length;
      const entries = before.entries.with(index, {
        ...before.entries[index],
        weight: to,
      });
      const edited = setWeight(print(before), `app-${index}`, to);

      expect(edited).toBe(print({ ...before, entries }));
      const readBack = readWeightsFile('weights.yaml', edited).entries;
      expect([...readBack.values()].map(it => it.weight)).toEqual(
        entries.map(it => it.weight),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
