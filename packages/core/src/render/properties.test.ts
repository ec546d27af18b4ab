import * as fc from 'fast-check';
import { parseAllDocuments } from 'yaml';
import { setWeight } from '../repository/setWeight';
import { anyRepository } from './__testUtils__/anyRepository';
import { renderFiles } from './renderFiles';
import { renderObjects } from './renderObjects';

const SEEDED = { seed: 3, numRuns: 100 };

const objectsIn = (roots, environment, cluster) =>
  roots
    .filter(it => it.environment === environment && it.cluster === cluster)
    .flatMap(it => it.objects);
const refOf = ({ namespace = 'default', name }) => `${namespace}/${name}`;

function splitOn(objects, anchor, port) {
  const routes = objects.filter(({ spec }) =>
    spec?.parentRefs?.some(
      it => it.kind === 'Service' && it.name === anchor && it.port === port,
    ),
  );
  expect(routes).toHaveLength(1);
  return routes[0].spec.rules.flatMap(it => it.backendRefs);
}

/** Follows a request through the proxy's configuration and the other cluster's way in. */
function cross(from, into, proxy) {
  const find = (objects, kind, name) =>
    objects.find(it => it.kind === kind && it.metadata.name === name);
  const { targetPort } = find(from, 'Service', proxy.name).spec.ports.find(
    it => it.port === proxy.port,
  );
  const config = find(from, 'ConfigMap', proxy.name).data['nginx.conf'];
  const [, host] = new RegExp(`listen ${targetPort};[^}]*? Host (\\S+);`).exec(
    config,
  );

  return into.flatMap(({ spec }) => [
    ...(spec?.hostnames?.includes(host)
      ? spec.rules.flatMap(it => it.backendRefs)
      : []),
    ...(spec?.routes ?? [])
      .filter(it => it.match === `Host(\`${host}\`)`)
      .flatMap(it => it.services),
  ]);
}

it('sends the same share to the new side from both clusters, crossing at most once', () => {
  fc.assert(
    fc.property(anyRepository, ({ files, shims }) => {
      const roots = renderObjects(files);
      for (const { name, environment, weight, ports, newService } of shims) {
        const old = objectsIn(roots, environment, 'old');
        const fresh = objectsIn(roots, environment, 'new');
        const routed = [...old, ...fresh]
          .flatMap(it => it.spec?.parentRefs ?? [])
          .filter(it => it.kind === 'Service')
          .map(refOf);
        expect(routed).not.toContain(newService);
        expect(routed).not.toContain(`default/${name}-local`);

        for (const { port, newPort = port } of ports) {
          const sharesFrom = (here, there) =>
            splitOn(here, name, port)
              .flatMap(backend =>
                (/-to-(old|new)$/.test(backend.name)
                  ? cross(here, there, backend)
                  : [backend]
                ).map(end => `${refOf(end)}:${end.port} ${backend.weight}`),
              )
              .sort();
          const newSide = `${newService}:${newPort} ${weight}`;
          expect(sharesFrom(old, fresh)).toEqual(
            [newSide, `default/${name}:${port} ${100 - weight}`].sort(),
          );
          expect(sharesFrom(fresh, old)).toEqual(
            [newSide, `default/${name}-local:${port} ${100 - weight}`].sort(),
          );
        }
      }
      const splits = roots
        .flatMap(it => it.objects)
        .filter(it => /-migration$/.test(it.metadata.name));
      expect(splits).toHaveLength(2 * shims.length);
    }),
    SEEDED,
  );
});

it("changes nothing but an app's own weight fields when it shifts", () => {
  const weight = fc.integer({ min: 0, max: 100 });
  fc.assert(
    fc.property(
      anyRepository,
      fc.nat(),
      weight,
      ({ files, shims }, pick, to) => {
        const shim = shims[pick % shims.length];
        fc.pre(shim !== undefined && shim.weight !== to);
        const edited = new Map(files).set(
          shim.file,
          setWeight(files.get(shim.file), shim.name, to),
        );
        const [before, after] = [files, edited].map(
          it => renderFiles(it).files,
        );

        const changes = [...after].flatMap(([path, text]) => {
          const lines = before.get(path).split('\n');
          const changed = text
            .split('\n')
            .filter((line, i) => line !== lines[i]);
          return changed.map(line => `${path} ${line.trim()}`);
        });
        const expected = ['old', 'new'].flatMap(cluster => {
          const path = `${shim.environment}/${cluster}/teams/${shim.team}/${shim.name}-shim.yaml`;
          return shim.ports.flatMap(() =>
            [to, 100 - to].map(it => `${path} weight: ${it}`),
          );
        });
        expect(changes.sort()).toEqual(expected.sort());
      },
    ),
    SEEDED,
  );
});

it('writes the same objects as text, in whatever order the files come', () => {
  fc.assert(
    fc.property(anyRepository, ({ files }) => {
      const output = [...renderFiles(files).files];
      expect([...renderFiles(new Map([...files].reverse())).files]).toEqual(
        output,
      );

      const parsed = output
        .filter(([path]) => path.endsWith('-shim.yaml'))
        .flatMap(([, text]) => parseAllDocuments(text, { version: '1.1' }))
        .map(it => it.toJS());
      expect(parsed).toEqual(renderObjects(files).flatMap(it => it.objects));
    }),
    { ...SEEDED, numRuns: 15 },
  );
});
