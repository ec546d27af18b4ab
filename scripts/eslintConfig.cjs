const { join, relative } = require('node:path');
const createConfig = require('@backstage/cli/config/eslint-factory');

const SCOPE = '@cluster-migration';
const COMMON = 'backstage-plugin-common';

/** Which of this project's packages each workspace's source may import. Tests may import any. */
const MAY_IMPORT = {
  'plugins/cluster-migration-common': [],
  'plugins/cluster-migration': [COMMON],
  'plugins/cluster-migration-backend': [COMMON, 'core', 'collector'],
  'plugins/scaffolder-backend-module-cluster-migration': [
    COMMON,
    'core',
    'collector',
  ],
  'packages/core': [COMMON],
  'packages/collector': [COMMON, 'core'],
  'packages/cli': [COMMON, 'core', 'collector'],
  'packages/simulator': ['core'],
  'packages/app': ['backstage-plugin'],
  'packages/backend': [
    'backstage-plugin-backend',
    'backstage-plugin-scaffolder-backend-module',
  ],
  'packages/demo': [
    'backend',
    'backstage-plugin-backend',
    'simulator',
    'core',
    'collector',
  ],
};

/** Limits beyond the table. Types may be imported regardless. */
const FURTHER_LIMITS = {
  'packages/core': {
    group: [
      'node:fs',
      'node:fs/*',
      'node:child_process',
      'node:http',
      'node:https',
      'node:net',
    ],
    message: 'Core holds rules without I/O.',
  },
  'packages/simulator': {
    group: [`${SCOPE}/core`],
    importNamePattern: '^(?!render)',
    allowTypeImports: true,
    message:
      'The simulator may render, but shares no reading logic with the product.',
  },
};

module.exports = function eslintConfig(folder) {
  const workspace = relative(join(__dirname, '..'), folder);
  const allowed = MAY_IMPORT[workspace];
  const boundary = allowed && {
    group: [`${SCOPE}/*`, ...allowed.map(name => `!${SCOPE}/${name}`)],
    message: 'See MAY_IMPORT in scripts/eslintConfig.cjs.',
  };
  const patterns = [boundary, FURTHER_LIMITS[workspace]].filter(Boolean);

  // Backstage's rule has a package declare the dependencies of what it inlines, in place of the
  // inlined package. Only its own build, which makes the published plugins, needs that.
  const declaredImports = workspace.startsWith('plugins/')
    ? {}
    : {
        '@backstage/no-undeclared-imports': 'off',
        'import/no-extraneous-dependencies': [
          'error',
          { packageDir: folder, includeInternal: true },
        ],
      };

  return createConfig(folder, {
    rules: {
      ...declaredImports,
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect*'] }],
    },
    overrides: [
      {
        files: ['src/**/*.ts?(x)'],
        excludedFiles: ['**/*.test.*', '**/__testUtils__/**'],
        rules: {
          '@typescript-eslint/no-explicit-any': 'error',
          '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
        },
      },
    ],
  });
};
