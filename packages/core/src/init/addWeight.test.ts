import { addWeight } from './addWeight';

const add = (text: string, app = 'cart') => addWeight('w.yaml', text, app);

describe('addWeight', () => {
  it.each([
    ['an empty file', '', 'cart:\n  weight: 0\n'],
    ['a comment alone', '# Note', '# Note\ncart:\n  weight: 0\n'],
    ['a marker alone', '---\n', '---\ncart:\n  weight: 0\n'],
    [
      'comments',
      '# Top\na:\n  weight: 5 # why\n# End\n',
      '# Top\na:\n  weight: 5 # why\n# End\ncart:\n  weight: 0\n',
    ],
    [
      'a BOM and CRLF',
      '\uFEFF---\r\na:\r\n  weight: 020\r\n',
      '\uFEFF---\r\na:\r\n  weight: 020\r\ncart:\r\n  weight: 0\r\n',
    ],
    ['CR', 'a:\r  weight: 5\r', 'a:\r  weight: 5\rcart:\r  weight: 0\r'],
    [
      'no last line end',
      'a:\n  weight: 5',
      'a:\n  weight: 5\ncart:\n  weight: 0\n',
    ],
    [
      'deep indents',
      '  a:\n      weight: 5\n',
      '  a:\n      weight: 5\n  cart:\n      weight: 0\n',
    ],
    [
      'flow entries',
      'a: { weight: 5 }\n',
      'a: { weight: 5 }\ncart: { weight: 0 }\n',
    ],
    [
      'an empty flow mapping',
      '{} # none\n',
      '{ cart: { weight: 0 } } # none\n',
    ],
    [
      'a flow mapping',
      '\uFEFF{\n  a: { weight: 5 }, # why\n}\n',
      '\uFEFF{\n  a: { weight: 5 }, cart: { weight: 0 }, # why\n}\n',
    ],
    [
      'an end marker',
      'a:\n  weight: 5\n...\n',
      'a:\n  weight: 5\ncart:\n  weight: 0\n...\n',
    ],
    [
      'an alias',
      'a: &w\n  weight: 5\nb: *w\n',
      'a: &w\n  weight: 5\nb: *w\ncart:\n  weight: 0\n',
    ],
  ])('keeps every byte of a file with %s', (_, before, after) => {
    expect(add(before)).toBe(after);
  });

  it('quotes a name that other tools would not read as text', () => {
    expect(add('', 'no')).toBe('"no":\n  weight: 0\n');
  });

  it.each([
    ['cart: { weight: 5 }\n', 'already has an entry'],
    ['a: [\n', 'w.yaml:'],
    ['- a\n', 'not a mapping'],
    ['# caf\uFFFD\n', 'not valid UTF-8'],
  ])('refuses %j', (text, message) => {
    expect(() => add(text)).toThrow(message);
  });
});
