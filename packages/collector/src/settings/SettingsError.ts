/** What is wrong with the configuration, key by key. It never quotes a secret. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';

  constructor(problems: { key: string; reason: string }[]) {
    super(
      [
        'The configuration is not valid:',
        ...problems.map(({ key, reason }) => `  ${key}: ${reason}`),
      ].join('\n'),
    );
  }
}
