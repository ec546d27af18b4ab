import { appFilePath } from '../../repository/paths';
import { quote } from '../../repository/problems';
import { asError, type Diagnostic } from '../Diagnostic';
import { listOwners, owningTeam, type Ownership } from './Ownership';

/** Every file but the teams' belongs to the platform alone, and so must one that a pull request adds. */
export function platformOwnership(ownership: Ownership): Diagnostic[] {
  const { file, codeowners, migration, paths } = ownership;
  const platform = migration.platform.github;
  const future = [
    '<new file>',
    '.github/workflows/<new>.yaml',
    appFilePath('<new>'),
    ...migration.environments.flatMap(({ name }) => [
      `base/extra/${name}/old/<new>.yaml`,
      `base/extra/${name}/new/<new>.yaml`,
    ]),
  ];

  const wrong = [...paths, ...future]
    .filter(path => !owningTeam(path, migration))
    .map(path => ({ path, rule: codeowners.ruleFor(path) }))
    .filter(
      ({ rule }) =>
        !rule?.owners.length ||
        rule.owners.some(owner => owner !== platform.toLowerCase()),
    );

  return [...Map.groupBy(wrong, it => it.rule)].map(([rule, files]) => {
    const examples = files.slice(0, 3).map(it => quote(it.path));
    if (files.length > examples.length) examples.push('and more');
    return asError({
      code: 'codeowners-platform',
      file,
      line: rule?.line ?? 1,
      message: `Files that only ${platform} should own belong to ${listOwners(rule?.owners)}: ${examples.join(', ')}.`,
      remedy: rule
        ? `Narrow this line, or make ${platform} its only owner.`
        : `Start the file with "* ${platform}".`,
    });
  });
}
