import {
  append,
  ORDERS,
  places,
  replace,
  sampleFiles,
  SHOP_PROD,
  weights,
} from './__testUtils__/sampleFiles';
import { readRepository } from './readRepository';

const read = (edits = {}) => readRepository(sampleFiles(edits));
const ordersIn = (environment, edits) =>
  read(edits).entries.find(
    it => it.name === 'orders' && it.environment === environment,
  );
const ordersAt = weight => ({
  [SHOP_PROD]: weights({ orders: weight, cart: 100 }),
});

describe('a weight', () => {
  it.each(['20', '"20"', "'20'", '20%', '020', '"20 %"', '20 # soon 50'])(
    '%s is twenty',
    written => {
      expect(ordersIn('prod', ordersAt(written))).toMatchObject({ weight: 20 });
    },
  );

  it.each([
    '0.2',
    '20.0',
    '101',
    '-1',
    '0x14',
    '2e1',
    '2_0',
    'true',
    '',
    '~',
    '[20]',
    '２０',
  ])('"%s" is refused', written => {
    expect(places(read(ordersAt(written)).problems)).toEqual([
      `invalid-value ${SHOP_PROD}:2`,
    ]);
  });
});

describe('files as people save them', () => {
  const everyFile = change =>
    new Map([...sampleFiles()].map(([path, text]) => [path, change(text)]));
  const meaning = ({ problems, migration, entries }) =>
    JSON.stringify({ problems, migration, entries }, (key, value) =>
      key === 'at' ? undefined : value,
    );

  it.each([
    ['a byte order mark', text => `\uFEFF${text}`],
    ['CRLF', text => text.replaceAll('\n', '\r\n')],
    ['CR alone', text => `# Note\n${text}`.replaceAll('\n', '\r')],
    ['document markers', text => `---\n${text}...\n`],
    ['a mark, then ---', text => `\uFEFF---\n${text}`],
    ['a trailing ---', text => `${text}---\n`],
    ['a directive', text => `%YAML 1.1\n---\n${text}`],
    ['comments', text => text.replaceAll('\n', ' # é\n\n# more\n')],
    ['no last line end', text => text.trimEnd()],
    ['trailing blanks', text => text.replaceAll('\n', ' \t\n')],
    ['quotes', text => text.replace(/(\w+): (\w+)$/gm, `'$1': "$2"`)],
    ['flow style', text => text.replace(/:\n {2}(weight: \d+)/g, ': {$1}')],
  ])('%s changes nothing', (_, change) => {
    expect(meaning(readRepository(everyFile(change)))).toBe(meaning(read()));
  });

  it('follows anchors and merge keys', () => {
    const text = 'cart: &full { weight: 100 }\norders:\n  <<: *full\n';
    expect(ordersIn('prod', { [SHOP_PROD]: text })).toMatchObject({
      weight: 100,
    });
  });

  it('keeps a selector that looks like a number as it is written', () => {
    const edit = replace('app: orders', 'v: 1.10, canary: no, zone: 007');
    expect(ordersIn('prod', { [ORDERS]: edit }).app.selector).toEqual({
      v: '1.10',
      canary: 'no',
      zone: '007',
    });
  });
});

describe('overrides', () => {
  it('apply to their own environment alone', () => {
    const edits = {
      [ORDERS]: append(
        'newPort: 81\noverrides:\n  test: { namespace: lab, targetPort: web, timeout: 1m }\n',
      ),
    };
    expect(ordersIn('test', edits).app).toMatchObject({
      service: { namespace: 'lab', name: 'orders' },
      ports: [{ port: 80, targetPort: 'web', newPort: 81 }],
      timeout: '1m',
    });
    expect(ordersIn('prod', edits).app).toMatchObject({
      service: { namespace: 'shop', name: 'orders' },
      ports: [{ port: 80, targetPort: 80, newPort: 81 }],
      timeout: '10s',
    });
  });

  it('may replace a single port with a list', () => {
    const edits = {
      [ORDERS]: append(
        'overrides: { test: { ports: [{ port: 1 }, { port: 2 }] } }',
      ),
    };
    expect(ordersIn('test', edits).app.ports.map(it => it.port)).toEqual([
      1, 2,
    ]);
  });
});
