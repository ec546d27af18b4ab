import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { writeFiles } from '../../support';

export const WORKFLOW = '.github/workflows/migration.yaml';

/** Plays the Flux CLI, with a folder for each tag. `after-push` runs once, as if a push were slow. */
const FLUX = `#!/bin/sh -e
echo "$*" >> "$REGISTRY/calls"
tag="\${3##*:}"
case "$1" in
  push)
    rm -rf "$REGISTRY/$tag" && cp -R "$5" "$REGISTRY/$tag"
    echo "$9" > "$REGISTRY/$tag/revision"
    if [ -f "$REGISTRY/after-push" ]; then sh -e "$REGISTRY/after-push" && rm "$REGISTRY/after-push"; fi ;;
  tag) rm -rf "$REGISTRY/$5" && cp -R "$REGISTRY/$tag" "$REGISTRY/$5" ;;
esac
`;
const DOCKER = '#!/bin/sh\necho "$* $(cat)"\n';

export function git(cwd: string, ...args: string[]): string {
  const settings = [
    'user.name=Test',
    'user.email=test@example.com',
    'commit.gpgSign=false',
  ];
  return execFileSync('git', [...settings.flatMap(it => ['-c', it]), ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

/** Runs a workflow's own scripts as GitHub Actions would. Steps that use an action are left to the test. */
export function startRunner(folder: string) {
  const registry = join(folder, 'registry');
  const pathFile = join(folder, 'path');
  mkdirSync(registry);
  writeFiles(folder, { 'bin/flux': FLUX, 'bin/docker': DOCKER, path: '' });
  ['flux', 'docker'].forEach(it => chmodSync(join(folder, 'bin', it), 0o755));

  function run(cwd: string, job: string, name: string, env = {}) {
    const workflow = parse(readFileSync(join(cwd, WORKFLOW), 'utf8'));
    const step = workflow.jobs[job].steps.find(it => it.name === name);
    const temp = mkdtempSync(join(folder, 'temp-'));
    const summary = join(temp, 'summary');
    const added = readFileSync(pathFile, 'utf8').split('\n').filter(Boolean);

    const { status, stdout, stderr } = spawnSync(
      'bash',
      ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run],
      {
        cwd,
        encoding: 'utf8',
        env: {
          ...workflow.env,
          HOME: process.env.HOME,
          PATH: [...added, join(folder, 'bin'), process.env.PATH].join(
            delimiter,
          ),
          REGISTRY: registry,
          RUNNER_TEMP: temp,
          GITHUB_PATH: pathFile,
          GITHUB_STEP_SUMMARY: summary,
          GITHUB_SERVER_URL: 'https://github.com',
          GITHUB_REPOSITORY: 'acme/move',
          ...env,
        },
      },
    );
    return {
      status,
      log: stdout + stderr,
      summary: existsSync(summary) ? readFileSync(summary, 'utf8') : '',
    };
  }
  return { registry, run };
}
