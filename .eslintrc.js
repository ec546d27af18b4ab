module.exports = {
  root: true,
  ignorePatterns: ['dist', 'dist-types', 'coverage'],
  overrides: [
    {
      // Plain JavaScript outside the workspaces, which have their own configuration.
      files: ['scripts/**', './.eslintrc.js'],
      extends: ['eslint:recommended'],
      env: { node: true, es2022: true },
      parserOptions: { ecmaVersion: 'latest', sourceType: 'module' },
    },
  ],
};
