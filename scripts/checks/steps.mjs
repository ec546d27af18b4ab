import { constants } from 'node:os';
import { buildApp } from '../buildApp.mjs';
import { buildCli } from '../buildCli.mjs';
import { buildPlugins } from '../buildPlugins.mjs';
import { TSC } from '../compiler.mjs';

const { PRIORITY_LOW } = constants.priority;

const LAB_TOOLS = ['etcd', 'kube-apiserver', 'prometheus'];
const POSTGRES = ['postgres', 'initdb'];

/** The steps that run no test. They run beside the others, and those that no build waits for take only idle time. */
export const CHECKS = [
  { name: 'types', command: TSC.flat() },
  { name: 'api', command: ['node', 'scripts/tasks/api.mjs', '--ci'] },
  {
    name: 'lint',
    priority: PRIORITY_LOW,
    command: [
      ...['eslint', '.', '--ext', '.ts,.tsx,.js,.cjs,.mjs'],
      ...['--max-warnings', '0', '--report-unused-disable-directives'],
    ],
  },
  {
    name: 'format',
    priority: PRIORITY_LOW,
    command: ['prettier', '--check', '.'],
  },
];

export const UNIT = {
  name: 'unit',
  command: [
    ...['backstage-cli', 'repo', 'test', '--watchAll=false'],
    // Some start Git or a backend, for which jest's 5 s is too short on a busy machine.
    '--testTimeout=60000',
    // A worker keeps the frontend's modules compiled between files, until it is restarted.
    '--workerIdleMemoryLimit=2G',
  ],
};

/**
 * The folders of test/. `tools` are fetched for a suite, and `prepare` builds what its files would
 * otherwise race to build, once the checks named in `after` have ended.
 */
export const SUITES = [
  {
    name: 'lab',
    tools: [
      ...LAB_TOOLS,
      ...POSTGRES,
      'kube-controller-manager',
      'kubectl',
      'prometheus-2.34',
      'promtool',
      'victoria-metrics',
    ],
    prepare: () => Promise.all([buildApp(), buildCli()]),
  },
  {
    name: 'repository',
    tools: [
      ...['etcd', 'kube-apiserver', 'kustomize'],
      ...['nginx', 'traefik', 'actionlint'],
    ],
    prepare: buildCli,
  },
  { name: 'browser', tools: ['chromium', ...LAB_TOOLS], prepare: buildApp },
  {
    name: 'install',
    tools: ['chromium', ...LAB_TOOLS, ...POSTGRES],
    // All three write the same declarations.
    after: ['types', 'api'],
    prepare: () => Promise.all([buildApp(), buildPlugins(), buildCli()]),
  },
];
