export const SHOP_WEIGHTS = 'overlays/prod/teams/shop/weights.yaml';

const loadBalancer = name =>
  `address: lb.${name}.example.com, domain: ${name}.example.com, caConfigMap: ${name}-ca`;

export const weightsRepository = {
  'migration.yaml': `
platform: { github: '@acme/platform', group: 'group:default/platform' }
timeout: 0s
teams:
  shop: { namespace: shop, github: '@acme/shop', group: 'group:default/shop' }
  ledger: { namespace: ledger, github: '@acme/ledger', group: 'group:default/ledger' }
environments:
  - name: prod
    old: { ${loadBalancer('old')}, entryPoint: crossing }
    new: { ${loadBalancer('new')}, gateway: { namespace: traefik, name: traefik, sectionName: crossing } }
`,
  'base/apps/orders.yaml': 'team: shop\nport: 80\nselector: { app: orders }\n',
  'base/apps/cart.yaml': 'team: shop\nport: 80\nselector: { app: cart }\n',
  'base/apps/wishlist.yaml':
    'team: shop\nport: 80\nselector: { app: wishlist }\ndirect: [prod]\n',
  'base/apps/payments.yaml':
    'team: ledger\nport: 80\nselector: { app: payments }\n',
  [SHOP_WEIGHTS]:
    '# Percent served by the new cluster.\r\norders:\r\n  weight: 20 # 50 after the sale\r\ncart:\r\n  weight: 20\r\n',
  'overlays/prod/teams/ledger/weights.yaml': 'payments:\n  weight: 0\n',
};
