import * as fc from 'fast-check';
import { parse } from 'yaml';
import { toYaml } from './toYaml';

it('writes block style', () => {
  const document = {
    a: [{ b: 1, c: ['no', '-x'] }, []],
    d: { e: 'x\n\n  y\n' },
  };
  expect(toYaml(document)).toBe(`a:
  - b: 1
    c:
      - "no"
      - "-x"
  - []
d:
  e: |
    x

      y
`);
});

it.each(['1.1', '1.2'])('is read back unchanged as YAML %s', version => {
  const text = fc.oneof(
    fc.string(),
    fc.stringMatching(/^[a-c #:\-\n]{0,12}$/),
    fc.constantFrom(
      'y',
      'On',
      'NULL',
      '~',
      '010',
      '1.10',
      '1e3',
      'e3',
      '1:30',
      '2026-01-01',
      '',
    ),
  );
  const key = text.filter(it => it !== '<<');
  const { mapping } = fc.letrec(tie => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.array(tie('value'), { maxLength: 3 }),
      tie('mapping'),
    ),
    mapping: fc.dictionary(key, tie('value'), {
      minKeys: 1,
      maxKeys: 3,
      noNullPrototype: true,
    }),
  }));
  fc.assert(
    fc.property(mapping, document => {
      expect(parse(toYaml(document), { version })).toEqual(document);
    }),
    { seed: 2, numRuns: 500 },
  );
});
