import { MAX_FILE_BYTES } from '../../repository/limits';
import type { Repository, Source } from '../../repository/model';
import { CODEOWNERS_FILES } from '../../repository/paths';
import { asError, asWarning, type Diagnostic } from '../Diagnostic';
import { Codeowners } from './Codeowners';
import { platformOwnership } from './platformOwnership';
import { teamOwnership } from './teamOwnership';

/** Checks that each team's file belongs to that team, and all else to the platform alone. */
export function checkOwnership({
  sources,
  migration,
}: Repository): Diagnostic[] {
  if (!migration) return [];
  const [file = CODEOWNERS_FILES[0], ...shadowed] = CODEOWNERS_FILES.filter(
    it => sources.has(it),
  );
  const source = usable(sources.get(file), migration.platform.github);
  if (typeof source !== 'string') {
    return [asError({ code: 'codeowners-unusable', file, line: 1, ...source })];
  }

  const codeowners = new Codeowners(source);
  const ownership = { file, codeowners, migration, paths: [...sources.keys()] };
  return [
    ...shadowed.map(other =>
      asError({
        code: 'unread-file',
        file: other,
        line: 1,
        message: `GitHub reads ${file}, and not this file.`,
        remedy: 'Merge the two.',
      }),
    ),
    ...codeowners.invalidLines.map(line =>
      asWarning({
        code: 'codeowners-skipped-line',
        file,
        line,
        message: 'GitHub skips this line.',
        remedy:
          'Write owners as @user, @org/team or an e-mail address, and patterns without !, [ ] or \\#.',
      }),
    ),
    ...teamOwnership(ownership),
    ...platformOwnership(ownership),
  ];
}

function usable(source: Source | undefined, platform: string): Source {
  if (source === undefined) {
    return {
      message:
        "The file is missing, so anyone could change any team's weights.",
      remedy: `Start it with "* ${platform}", then add a line for each team's file.`,
    };
  }
  if (typeof source !== 'string') return source;
  if (/\r(?!\n)/.test(source)) {
    return {
      message:
        'Lines end in a lone carriage return, which GitHub may not take for a line end.',
      remedy: 'Save the file with LF line ends.',
    };
  }
  const isTooOdd =
    Buffer.byteLength(source) > MAX_FILE_BYTES || source.includes('\0');
  if (!isTooOdd) return source;
  return {
    message: 'The file is not UTF-8, or is larger than the limit of 1 MiB.',
    remedy: 'Save it as UTF-8, within the limit.',
  };
}
