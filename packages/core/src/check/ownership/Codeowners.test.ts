import { Codeowners } from './Codeowners';

it.each([
  ['*', ['a', '.github/b/c'], []],
  ['**', ['a', 'a/b'], []],
  ['*.yaml', ['a.yaml', 'b/.yaml'], ['a.yml', 'ayaml']],
  ['/*', ['a'], ['a/b']],
  ['/a/', ['a/b', 'a/b/c'], ['a', 'x/a/b']],
  ['a/', ['a/b', 'x/a/b/c'], ['a', 'x/a']],
  ['a', ['a', 'x/a', 'x/a/b'], ['ab', 'A']],
  ['docs/*', ['docs/a'], ['docs/a/b', 'x/docs/a']],
  ['/docs/**', ['docs/a', 'docs/a/b'], ['docs']],
  ['**/logs', ['logs/a', 'x/y/logs/a'], ['blogs/a']],
  ['/apps/github', ['apps/github', 'apps/github/a'], ['apps/github2']],
  ['/a/**/w', ['a/w', 'a/b/c/w'], ['b/a/w']],
  ['/a/*/w', ['a/b/w'], ['a/w', 'a/b/c/w']],
  ['/?.md', ['a.md'], ['ab.md']],
  ['/my\\ notes', ['my notes'], ['my']],
  [`${'*a'.repeat(30)}b`, [], ['a'.repeat(200)]],
])('%s', (pattern, matched, unmatched) => {
  const codeowners = new Codeowners(`${pattern} @a`);
  expect(
    [...matched, ...unmatched].filter(it => codeowners.ruleFor(it)),
  ).toEqual(matched);
});

it('lets the last line win, even one with no owner', () => {
  const codeowners = new Codeowners(
    '\uFEFF* @a\r\n/b/ @B c@example.com # and @d\r\n/b/free\r\n',
  );
  expect(
    ['x', 'b/x', 'b/free'].map(it => codeowners.ruleFor(it).owners),
  ).toEqual([['@a'], ['@b', 'c@example.com'], []]);
});

it.each(['!a @b', '[ab] @b', '\\#a @b', 'a acme/b', 'a @b,@c'])(
  'skips %s',
  line => {
    const codeowners = new Codeowners(`* @a\n${line}`);
    expect(codeowners.invalidLines).toEqual([2]);
    expect(codeowners.ruleFor('a').owners).toEqual(['@a']);
  },
);
