import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { parse } from 'yaml';
import { ENVIRONMENT } from '../lab/__testUtils__/handWritten/repository';
import { ROOT, writeFiles } from '../support';
import { shell } from './__testUtils__/shell';
import type { Setting } from './Setting';

/** The Node that ran npm, which may be older than the one that the launcher found. */
const USERS_PATH = [
  dirname(process.env.npm_node_execpath ?? process.execPath),
  process.env.PATH,
].join(delimiter);

/** Given a git URL, npm first installs all of the project's tools, which takes minutes. */
const WITH_NPM_FROM_GIT = Boolean(process.env.NPM_FROM_GIT);

/** Installs the CLI into `cwd`, as tarball/, as git/cli/, and on request as npm/. */
// eslint-disable-next-line jest/no-export -- It starts before the tests do.
export async function installCli(cwd: string): Promise<void> {
  writeFiles(cwd, { 'tarball/package.json': '{}', 'git/path': '' });
  const env = { PATH: USERS_PATH, ROOT };
  const commit = await shell(
    `(cd "$ROOT/packages/cli" && npm pack --silent --pack-destination "$OLDPWD") >&2
    npm install --prefix tarball --offline --no-audit ./*.tgz >&2
    tarball/node_modules/.bin/cluster-migration init weights >&2
    git init --quiet --bare source.git
    export GIT_DIR="$PWD/source.git" GIT_WORK_TREE="$ROOT"
    git add --all
    git -c user.name=Test -c user.email=test@example.com commit --quiet --no-gpg-sign -m Checkout
    git rev-parse HEAD`,
    { cwd, env },
  );

  const url = `git+file://${cwd}/source.git#${commit.trim()}`;
  const workflow = join(cwd, 'weights/.github/workflows/migration.yaml');
  const { steps } = parse(readFileSync(workflow, 'utf8')).jobs.publish;
  await shell(steps.find(it => it.name === 'Install cluster-migration').run, {
    cwd: join(cwd, 'weights'),
    env: {
      ...env,
      CLI_SOURCE: url,
      RUNNER_TEMP: join(cwd, 'git'),
      GITHUB_PATH: join(cwd, 'git/path'),
    },
  });

  if (WITH_NPM_FROM_GIT) {
    writeFiles(cwd, { 'npm/package.json': '{}' });
    await shell('npm install --no-audit "$URL"', {
      cwd: join(cwd, 'npm'),
      env: { ...env, URL: url },
    });
  }
}

/** The tests of what `installCli` left in `cli/`. */
// eslint-disable-next-line jest/no-export -- It is no test file of its own: it shares the servers.
export function describeCli(
  setting: Setting,
  isInstalled: () => Promise<unknown>,
) {
  const folder = join(setting.folder, 'cli');

  it('npm, given a git URL, finds no workspace to install', async () => {
    await expect(
      shell('npm pkg get name --workspaces', {
        cwd: ROOT,
        env: { PATH: USERS_PATH },
      }),
    ).rejects.toThrow('No workspaces found');
  });

  describe.each([
    ['a tarball', () => join(folder, 'tarball/node_modules/.bin')],
    [
      "a git URL, by init's workflow",
      () => readFileSync(join(folder, 'git/path'), 'utf8').trim(),
    ],
    ...(WITH_NPM_FROM_GIT
      ? [['a git URL, by npm', () => join(folder, 'npm/node_modules/.bin')]]
      : []),
  ])('the CLI, installed from %s,', (_, binFolder) => {
    beforeAll(isInstalled);
    const cli = (args: string) => {
      const { cwd, env } = setting.site.options;
      return shell(`"$BIN/cluster-migration" ${args}`, {
        cwd,
        env: { ...env, PATH: USERS_PATH, BIN: binFolder() },
      });
    };

    it('renders', async () => {
      const out = join(binFolder(), '../../out');
      await cli(`render weights --out "${out}"`);
      expect(
        await shell('cat orders-shim.yaml', {
          cwd: join(out, ENVIRONMENT, 'old/teams/shop'),
        }),
      ).toMatch(/weight: 75[^]*weight: 25|weight: 25[^]*weight: 75/);
    });

    it("passes init's repository, and refuses one without CODEOWNERS", async () => {
      await cli(`check "${join(folder, 'weights')}"`);
      await expect(cli('check weights --base main')).rejects.toThrow(
        'codeowners-unusable',
      );
    });

    it('reads the clusters and their metrics', async () => {
      const config = setting.site.writeConfig('cli');
      const { apps } = JSON.parse(
        await cli(`status --config ${config} --env ${ENVIRONMENT} --json`),
      );
      const weights = { applied: 25, observed: expect.closeTo(25, 0) };
      expect(apps.find(it => it.name === 'orders')).toMatchObject({
        desired: 25,
        old: weights,
        new: weights,
      });
    });
  });
}
