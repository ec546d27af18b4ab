import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const APPS_PER_TEAM = 20;
const ENVIRONMENTS = ['test', 'prod'];

const range = length => Array.from({ length }, (_, index) => index);

function migrationFile(teams) {
  const cluster = (side, name) =>
    `address: lb.${side}.${name}.example.com, domain: ${side}.${name}.example.com, caConfigMap: ${side}-ca`;
  return [
    "platform: { github: '@acme/platform' }",
    'timeout: 30s',
    'teams:',
    ...teams.map(it => `  ${it}: { namespace: ${it}, github: '@acme/${it}' }`),
    'environments:',
    ...ENVIRONMENTS.flatMap(name => [
      `  - name: ${name}`,
      ...(name === 'prod' ? ['    rehearsedIn: test'] : []),
      `    old: { ${cluster('old', name)}, entryPoint: crossing }`,
      `    new: { ${cluster('new', name)}, gateway: { namespace: traefik, name: traefik, sectionName: crossing } }`,
    ]),
  ];
}

/** Commits a repository of `size` apps in two environments, then shifts one app in its work tree. */
export function writeRepository(folder, size) {
  const write = (path, lines) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `${lines.join('\n')}\n`);
  };
  const teams = range(size / APPS_PER_TEAM).map(index => `team-${index}`);
  const appsOf = team => range(APPS_PER_TEAM).map(it => `${team}-app-${it}`);
  const writeWeights = (environment, team, weightOf) =>
    write(
      `overlays/${environment}/teams/${team}/weights.yaml`,
      appsOf(team).map((app, index) => `${app}:\n  weight: ${weightOf(index)}`),
    );

  write('migration.yaml', migrationFile(teams));
  write('.github/CODEOWNERS', [
    '* @acme/platform',
    ...teams.map(it => `/overlays/*/teams/${it}/weights.yaml @acme/${it}`),
  ]);
  for (const team of teams) {
    for (const app of appsOf(team)) {
      write(`base/apps/${app}.yaml`, [
        `team: ${team}`,
        'port: 80',
        'targetPort: 8080',
        `selector: { app: ${app} }`,
      ]);
    }
    writeWeights('test', team, () => 100);
    writeWeights('prod', team, index => index * 5);
  }

  const git = (...args) => execFileSync('git', args, { cwd: folder });
  git('init', '--quiet');
  git('add', '.');
  git(
    ...['-c', 'user.name=Benchmark', '-c', 'user.email=bench@example.com'],
    ...['-c', 'gc.auto=0', '-c', 'commit.gpgSign=false'],
    ...['commit', '--quiet', '--message=Start'],
  );
  writeWeights('prod', teams[0], index => index * 5 || 50);
}
