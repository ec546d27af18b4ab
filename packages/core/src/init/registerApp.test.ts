import { checkRepository } from '../check';
import { initRepository } from './initRepository';
import { registerApp } from './registerApp';

const app = (name: string, more = {}) => ({
  name,
  team: 'shop',
  ports: [{ port: 80 }],
  selector: { app: name },
  ...more,
});
const SHOP = 'overlays/prod/teams/shop/weights.yaml';
const LEDGER = 'overlays/prod/teams/ledger/weights.yaml';

const repository = (changes = {}) =>
  new Map([
    ...initRepository({ teams: [{ name: 'shop' }, { name: 'ledger' }] }, {}, [
      app('orders', { ports: [{ port: 80 }, { port: 81 }] }),
    ]),
    ...Object.entries<string>(changes),
  ]);

describe('registerApp', () => {
  it('makes a change that check takes for a registration at 0', () => {
    const sources = repository();
    const ports = [{ port: 80, targetPort: '8080', newPort: 80 }];
    const { files } = registerApp(sources, app('cart', { ports }));

    expect(files.get('base/apps/cart.yaml')).toBe(
      'team: shop\nport: 80\ntargetPort: 8080\nselector:\n  app: cart\n',
    );
    expect(
      checkRepository(new Map([...sources, ...files]), {
        base: { sources, history: [] },
      }),
    ).toMatchObject({
      problems: [],
      moves: [
        { app: 'cart', change: 'registered', to: 0 },
        { app: 'cart', change: 'registered', to: 0 },
      ],
    });
  });

  it("adds weights only to the app's environments, and makes a missing file", () => {
    const sources = repository();
    sources.delete(LEDGER);
    const { files } = registerApp(
      sources,
      app('tax', { team: 'ledger', environments: ['prod'] }),
    );
    expect([...files.keys()]).toEqual(['base/apps/tax.yaml', LEDGER]);
    expect(files.get(LEDGER)).toMatch(/^#.*\ntax:\n {2}weight: 0\n$/);
  });

  it("is not stopped by another team's broken file, but by its own", () => {
    expect(
      registerApp(repository({ [LEDGER]: '[' }), app('cart')).files.size,
    ).toBe(3);
    expect(() =>
      registerApp(
        repository({ [SHOP]: 'orders: { weight: 0.2 }\n' }),
        app('cart'),
      ),
    ).toThrow(`${SHOP}:1`);
  });

  it.each([
    [app('orders'), 'already registered'],
    [app('../../migration'), "cannot be a Service's name"],
    [app('a'.repeat(57)), 'outgrow'],
    [app('orders-81'), 'would both be reached as'],
    [app('orders-local'), 'orders-local'],
    [app('cart', { team: 'shp' }), 'no team "shp"'],
    [app('cart', { ports: [{ port: 0 }] }), 'a port from 1 to 65535'],
    [app('cart', { timeout: '1s\ndirect: [prod]' }), 'a duration'],
    [app('cart', { environments: ['staging'] }), 'no environment "staging"'],
  ])('refuses %j', (registration, message) => {
    expect(() => registerApp(repository(), registration)).toThrow(message);
  });
});
