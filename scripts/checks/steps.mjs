const LAB_TOOLS = ['etcd', 'kube-apiserver', 'prometheus'];

/** Jest, on one folder of test/. */
const suite = folder => [
  'jest',
  '--config',
  'test/jest.config.js',
  '--roots',
  `<rootDir>/${folder}`,
];

/**
 * What `npm test` runs, in order. `tools` are fetched for a step, `prepare`
 * comes before it, and `isJest` has its tests counted.
 */
export const STEPS = [
  { name: 'types', command: ['tsc'] },
  {
    name: 'lint',
    command: [
      ...['eslint', '.', '--ext', '.ts,.tsx,.js,.cjs,.mjs'],
      ...['--max-warnings', '0', '--report-unused-disable-directives'],
    ],
  },
  { name: 'format', command: ['prettier', '--check', '.'] },
  {
    name: 'unit',
    // Some start Git or a backend, for which jest's 5 s is too short on a busy machine.
    command: [
      'backstage-cli',
      'repo',
      'test',
      '--watchAll=false',
      '--testTimeout=60000',
    ],
    isJest: true,
  },
  {
    name: 'lab',
    command: suite('lab'),
    isJest: true,
    tools: [...LAB_TOOLS, 'postgres', 'initdb'],
  },
  {
    name: 'repository',
    command: suite('repository'),
    isJest: true,
    tools: [
      'etcd',
      'kube-apiserver',
      'kustomize',
      'nginx',
      'traefik',
      'actionlint',
    ],
  },
  {
    name: 'browser',
    command: suite('browser'),
    isJest: true,
    tools: ['chromium', ...LAB_TOOLS],
    prepare: async () => (await import('../buildApp.mjs')).buildApp(),
  },
];
