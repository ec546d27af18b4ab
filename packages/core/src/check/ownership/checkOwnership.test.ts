import {
  append,
  CODEOWNERS,
  places,
  replace,
  sampleFiles,
} from '../../repository/__testUtils__/sampleFiles';
import { readRepository } from '../../repository/readRepository';
import { checkOwnership } from './checkOwnership';

const check = edits => [
  ...new Set(places(checkOwnership(readRepository(sampleFiles(edits))))),
];

it.each([
  ['the sample', append(''), []],
  ['owners in another case', replace('@acme/shop', '@ACME/Shop'), []],
  ['no file', null, ['unusable:1']],
  ['old Mac line ends', replace('\n', '\r'), ['unusable:1']],
  ['UTF-16', '*\0 \0', ['unusable:1']],
  ['a catch-all at the end', append('* @acme/platform'), ['team:4']],
  ['a misspelt path', replace('teams/shop', 'teams/Shop'), ['team:1']],
  [
    'a third owner',
    replace('@acme/ledger', '@acme/ledger @acme/shop'),
    ['team:3'],
  ],
  ['one environment cleared', append('/overlays/prod/teams/shop/'), ['team:4']],
  [
    'a line that GitHub skips',
    replace('/*/teams/shop', '/[pt]*/teams/shop'),
    ['skipped-line:2', 'team:1'],
  ],
  ['no catch-all', replace('* @acme/platform', '#'), ['platform:1']],
  [
    'a team that co-owns all',
    replace('* @acme/platform', '* @acme/platform @acme/shop'),
    ['platform:1'],
  ],
  [
    'a team that owns its registration',
    append('orders.yaml @acme/shop'),
    ['platform:4'],
  ],
  [
    'a team that owns a folder yet to come',
    append('/base/extra/ @acme/shop'),
    ['platform:4'],
  ],
  ['unowned workflows', append('/.github/workflows/'), ['platform:4']],
])('%s', (_, edit, expected) => {
  expect(check({ [CODEOWNERS]: edit })).toEqual(
    expected.map(it => `codeowners-${it.replace(':', ` ${CODEOWNERS}:`)}`),
  );
});

it('reads the file that GitHub reads', () => {
  const text = sampleFiles().get(CODEOWNERS);
  expect(check({ [CODEOWNERS]: null, 'docs/CODEOWNERS': text })).toEqual([]);
  expect(check({ CODEOWNERS: '* @someone' })).toEqual([
    'unread-file CODEOWNERS:1',
  ]);
});
