import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { makeFolder, ROOT, runCli, writeFiles } from '../../support';
import { git, startRunner } from './startRunner';

export const LONGEST_TEAM = 't'.repeat(63);
export const weightsOf = (team: string, environment = 'test') =>
  `overlays/${environment}/teams/${team}/weights.yaml`;

/** Starts each test from a repository that `init` made, with two apps at 10, and a runner for its workflow. */
export function useNewRepository() {
  const folder = makeFolder();
  const origin = join(folder.path, 'origin');
  const { registry, run } = startRunner(folder.path);
  afterAll(folder.remove);

  const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
  const objectsIn = (yaml: string): any[] =>
    parseAllDocuments(yaml).map(it => it.toJS());

  function commit(repository: string, files: Record<string, string>): string {
    writeFiles(repository, files);
    git(repository, 'add', '.');
    git(repository, 'commit', '--message=Change');
    return git(repository, 'rev-parse', 'HEAD');
  }

  function checkOut(): string {
    const clone = mkdtempSync(join(folder.path, 'clone-'));
    git(clone, 'clone', origin, '.');
    return clone;
  }

  const publish = (clone = checkOut()) =>
    run(clone, 'publish', "Publish the branch's head");

  /** What Flux would apply from a path of the published artifact. */
  const build = (path: string) =>
    objectsIn(
      execFileSync('kustomize', ['build', join(registry, 'latest', path)], {
        encoding: 'utf8',
      }),
    );

  const publishedWeight = (team: string) =>
    build(`test/new/teams/${team}`).find(it =>
      it.metadata.name.endsWith('-migration'),
    ).spec.rules[0].backendRefs[0].weight;

  let first: string;
  const reset = () => git(origin, 'reset', '--hard', first);

  beforeAll(async () => {
    const teams = ['shop', 'ledger', LONGEST_TEAM].map(it => `--team=${it}`);
    await runCli(['init', origin, '--repository=acme/move', ...teams]);
    git(origin, 'init', '--initial-branch=main');
    const apps = Object.entries({ shop: 'orders', ledger: 'tax' }).flatMap(
      ([team, app]) => [
        [
          `base/apps/${app}.yaml`,
          `{ team: ${team}, port: 80, timeout: 5s, selector: { app: ${app} } }`,
        ],
        ...['test', 'prod'].map(it => [
          weightsOf(team, it),
          `${app}: { weight: 10 }\n`,
        ]),
      ],
    );
    first = commit(origin, Object.fromEntries(apps));

    // Every later step runs the CLI that this one installs, outside the checkout.
    const clone = checkOut();
    mkdirSync(join(clone, 'tools'));
    const tarball = execFileSync(
      'npm',
      ['pack', '--silent', '--pack-destination', join(clone, 'tools')],
      {
        cwd: join(ROOT, 'packages/cli'),
        encoding: 'utf8',
        stdio: 'pipe',
      },
    ).trim();
    const { status, log } = run(clone, 'check', 'Install cluster-migration', {
      CLI_SOURCE: `tools/${tarball}`,
      npm_config_offline: 'true',
    });
    if (status !== 0) throw new Error(log);
  });
  beforeEach(reset);

  return {
    folder,
    origin,
    registry,
    run,
    read,
    objectsIn,
    commit,
    checkOut,
    publish,
    build,
    publishedWeight,
    reset,
  };
}
