import { checkRepository } from '@cluster-migration/core';
import { readSample as sample, withUpstream } from '../support/upstream';
import { repositoryFiles } from './__testUtils__/repositoryFiles';

function problemsWith(files: Record<string, string>, app = 'orders') {
  const base = repositoryFiles({
    apps: { [app]: { port: 80 } },
    old: { entryPoint: 'web' },
  });
  return checkRepository(new Map(Object.entries({ ...base, ...files })))
    .problems;
}
const inOld = (text: string, app?: string) =>
  problemsWith({ 'base/extra/prod/old/sample.yaml': text }, app);

withUpstream('manifests from other projects', () => {
  it("finds an anchor behind each of Traefik's nested services", () => {
    const problems = inOld(
      sample('traefik-traefikservices-nested.yaml'),
      'whoami',
    );
    expect(
      problems.map(it => [
        it.code,
        /by TraefikService "(.+?)"/.exec(it.message)[1],
      ]),
    ).toEqual([
      ['loop', 'default/mirror1'],
      ['loop', 'default/wrr1'],
      ['loop', 'default/hrw1'],
    ]);
  });

  it('passes the same services once they lead to <app>-local', () => {
    const text = sample('traefik-traefikservices-nested.yaml').replaceAll(
      'whoami',
      'orders-local',
    );
    expect(inOld(text)).toEqual([]);
  });

  it('reads the l5d-dst-override of a real ingress', () => {
    const text = sample('httproute-ingress-dst-override.yaml');
    expect(inOld(text).map(it => it.code)).toEqual(['loop-unverified']);
    expect(
      inOld(text.replace('whoami.whoami', 'orders.default'))[0],
    ).toMatchObject({
      code: 'loop',
      message: expect.stringContaining('through l5d-dst-override'),
    });
  });

  it.each([
    ['httproute-mesh-conformance-70-30.yaml', ['split-timeout']],
    ['httproute-policy-linkerd-90-10.yaml', ['split-timeout']],
    ['httproute-weights-omitted.yaml', ['split-sum', 'split-timeout']],
    ['httproute-mesh-consumer.yaml', ['missing-reference-grant']],
  ])('judges %s', (name, codes) => {
    expect(inOld(sample(name)).map(it => it.code)).toEqual(codes);
  });
});

withUpstream("Argo CD's CODEOWNERS", () => {
  const PLATFORM = '@argoproj/argocd-approvers';

  /** The lines that give `path` to someone besides the platform team. */
  function linesSharing(path?: string): string[] {
    const lines = sample('CODEOWNERS-argo-cd').split('\n');
    const text = `${lines.join('\n').replace(new RegExp(`${PLATFORM}(?!-)`, 'g'), '@acme/platform')}
/overlays/*/teams/shop/weights.yaml @acme/shop`;
    return problemsWith({
      '.github/CODEOWNERS': text,
      ...(path && { [path]: '' }),
    }).map(it => lines[it.line - 1].split(' ')[0]);
  }

  it.each([
    ['docs/a/b.md', ['/docs/**']],
    ['docs/operator-manual/a.md', ['/docs/operator-manual/']],
    ['tools/Makefile', ['Makefile']],
    ['test/Dockerfile.dev', ['Dockerfile.*']],
    ['hack/build.sh', ['/hack/']],
    ['hack/gen-docs/main.go', []],
    ['tools/README.md', []],
    ['makefile', []],
  ])('on %s', (path, expected) => {
    expect(linesSharing(path).sort()).toEqual(
      ['/.github/**', ...expected].sort(),
    );
  });
});
