import * as fc from 'fast-check';
import { stringify } from 'yaml';

const port = fc.integer({ min: 1, max: 65535 });
const optional = <T>(value: fc.Arbitrary<T>) =>
  fc.option(value, { nil: undefined, freq: 2 });
const TEAMS = ['shop', 'ledger', 'on'];
const ENVIRONMENTS = ['test', 'prod', 'eu-2'];

const app = fc.record({
  // With no hyphen, a name cannot be that of another app's shim.
  name: fc.oneof(
    fc.stringMatching(/^[a-z][a-z0-9]{0,8}$/),
    fc.constantFrom(
      'kustomization',
      'constructor',
      'null',
      'y',
      'a'.repeat(56),
    ),
  ),
  team: fc.constantFrom(...TEAMS),
  ports: fc.uniqueArray(
    fc.record({
      port,
      targetPort: optional(fc.oneof(port, fc.constant('web'))),
      newPort: optional(port),
    }),
    { selector: it => it.port, minLength: 1, maxLength: 3 },
  ),
  selector: fc.constantFrom(
    { app: 'x' },
    { 'app.kubernetes.io/name': 'nginx', v: '1.10' },
  ),
  namespace: optional(fc.constantFrom('apps', 'default')),
  timeout: optional(fc.constantFrom('0s', '250ms', '1h30m', '99999h')),
  retries: optional(fc.constant({ limit: 2 })),
  standings: fc.array(
    fc.oneof(
      fc.integer({ min: 0, max: 100 }),
      fc.constantFrom(0, 100, 'direct'),
    ),
    { minLength: ENVIRONMENTS.length, maxLength: ENVIRONMENTS.length },
  ),
});

function migrationFile(environments: string[]) {
  const cluster = (side: string, name: string) => ({
    address: name === 'prod' ? '192.0.2.1' : `lb.${side}.example.com`,
    domain: `${side}.${name}.example.com`,
    caConfigMap: `${side}-ca`,
  });
  const gateway = {
    namespace: 'traefik',
    name: 'main',
    sectionName: 'crossing',
  };
  return {
    platform: { github: '@acme/platform' },
    teams: Object.fromEntries(
      TEAMS.map(it => [it, { namespace: it, github: `@acme/${it}` }]),
    ),
    environments: environments.map(name => ({
      name,
      old: { ...cluster('old', name), entryPoint: 'crossing' },
      new: { ...cluster('new', name), gateway },
    })),
  };
}

/** Valid repositories, each with the shims that it should render. */
export const anyRepository = fc
  .record({
    environments: fc.subarray(ENVIRONMENTS, { minLength: 1 }),
    apps: fc.uniqueArray(app, {
      selector: it => it.name,
      minLength: 1,
      maxLength: 5,
    }),
  })
  .map(({ environments, apps }) => {
    const files = new Map([
      ['migration.yaml', stringify(migrationFile(environments))],
    ]);
    const shims = apps.flatMap(({ name, standings, ...spec }) => {
      // In the anchor's namespace, the new Service needs another name.
      const service = spec.namespace === 'default' ? `${name}-v2` : undefined;
      const direct = environments.filter((_, i) => standings[i] === 'direct');
      files.set(
        `base/apps/${name}.yaml`,
        stringify({ ...spec, service, direct }),
      );

      return environments.flatMap((environment, i) => {
        const weight = standings[i];
        if (typeof weight !== 'number') return [];
        const file = `overlays/${environment}/teams/${spec.team}/weights.yaml`;
        files.set(
          file,
          `${files.get(file) ?? ''}${name}:\n  weight: ${weight}\n`,
        );
        const newService = `${spec.namespace ?? spec.team}/${service ?? name}`;
        return { ...spec, name, environment, weight, file, newService };
      });
    });
    return { files, shims };
  });
