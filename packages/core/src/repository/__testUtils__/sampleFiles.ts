export const SHOP_PROD = 'overlays/prod/teams/shop/weights.yaml';
export const SHOP_TEST = 'overlays/test/teams/shop/weights.yaml';
export const LEDGER_PROD = 'overlays/prod/teams/ledger/weights.yaml';
export const LEDGER_TEST = 'overlays/test/teams/ledger/weights.yaml';
export const ORDERS = 'base/apps/orders.yaml';
export const CART = 'base/apps/cart.yaml';
export const PAYMENTS = 'base/apps/payments.yaml';
export const MIGRATION = 'migration.yaml';
export const CODEOWNERS = '.github/CODEOWNERS';

const clusters = (zone: string) => `    old:
      address: lb.old.${zone}
      domain: old.${zone}
      caConfigMap: old-ca
      entryPoint: crossing
    new:
      address: lb.new.${zone}
      domain: new.${zone}
      caConfigMap: new-ca
      gateway: { namespace: traefik, name: traefik, sectionName: crossing }
`;

/** The text of a team's file. */
export function weights(byApp: Record<string, number | string>): string {
  return Object.entries(byApp)
    .map(([app, weight]) => `${app}:\n  weight: ${weight}\n`)
    .join('');
}

const SAMPLE: Record<string, string> = {
  [MIGRATION]: `platform: { github: '@acme/platform', group: 'group:default/platform' }
timeout: 10s
teams:
  shop: { namespace: shop, github: '@acme/shop', group: 'group:default/shop' }
  ledger: { namespace: team-ledger, github: '@acme/ledger' }
environments:
  - name: test
${clusters('test.example.com')}  - name: prod
    rehearsedIn: test
${clusters('example.com')}`,
  [CODEOWNERS]: `* @acme/platform
/overlays/*/teams/shop/weights.yaml @acme/shop @acme/platform
/overlays/*/teams/ledger/weights.yaml @acme/ledger
`,
  [ORDERS]: 'team: shop\nport: 80\nselector: { app: orders }\n',
  [CART]: 'team: shop\nport: 80\nselector: { app: cart }\ndirect: [test]\n',
  [PAYMENTS]: 'team: ledger\nport: 8080\nselector: { app: payments }\n',
  [SHOP_TEST]: weights({ orders: 50 }),
  [SHOP_PROD]: weights({ orders: 20, cart: 100 }),
  [LEDGER_TEST]: weights({ payments: 0 }),
  [LEDGER_PROD]: weights({ payments: 0 }),
};

/** By path: the new text, a function of the old text, or `null` to delete the file. */
export type Edits = Record<string, string | null | ((text: string) => string)>;

export const append = (more: string) => (text: string) => text + more;

/** Replaces the first occurrence, which has to exist. */
export const replace = (from: string, to: string) => (text: string) => {
  if (!text.includes(from)) throw new Error(`No "${from}" in:\n${text}`);
  return text.replace(from, () => to);
};

/** A valid repository of three apps, two teams and two environments, with edits applied in turn. */
export function sampleFiles(...layers: Edits[]): Map<string, string> {
  const files = new Map(Object.entries(SAMPLE));
  for (const [path, edit] of layers.flatMap(it => Object.entries(it))) {
    if (edit === null) files.delete(path);
    else if (typeof edit === 'string') files.set(path, edit);
    else files.set(path, edit(files.get(path) ?? ''));
  }
  return files;
}

/** Problems as `code file:line`. */
export function places(
  problems: readonly { code: string; file: string; line: number }[],
): string[] {
  return problems.map(({ code, file, line }) => `${code} ${file}:${line}`);
}
