import type { Diagnostic } from '@cluster-migration/core';

/** Keeps a user's text from moving the cursor, or from starting a workflow command. */
export function printable(text: string): string {
  return text
    .replace(/\p{Cc}/gu, it => JSON.stringify(it).slice(1, -1))
    .replaceAll('##[', '## [')
    .replace(/^\s*::/, ': :');
}

/** Problems as compilers print them, each with its remedy below. */
export function formatProblems(problems: readonly Diagnostic[]): string {
  return problems
    .map(({ file, line, severity, code, message, remedy }) => {
      const cause = `${file}:${line}: ${severity}: ${message} [${code}]`;
      return `${printable(cause)}\n  ${printable(remedy)}\n`;
    })
    .join('');
}

/**
 * Problems as GitHub Actions' workflow commands, which show on the pull request's lines.
 * GitHub counts paths from the top of the clone, and `prefix` leads from there.
 */
export function formatAnnotations(
  problems: readonly Diagnostic[],
  prefix = '',
): string {
  const data = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string) =>
    data(text).replace(/[:,]/g, encodeURIComponent);

  return problems
    .map(({ file, line, severity, code, message, remedy }) => {
      const properties = `file=${property(prefix + file)},line=${line},title=${code}`;
      return `::${severity} ${properties}::${data(`${message}\n${remedy}`)}\n`;
    })
    .join('');
}

/** Such as "2 errors and 1 warning". */
export function countProblems(problems: readonly Diagnostic[]): string {
  const counts = (['error', 'warning'] as const).flatMap(severity => {
    const count = problems.filter(it => it.severity === severity).length;
    return count === 0 ? [] : `${count} ${severity}${count === 1 ? '' : 's'}`;
  });
  return counts.join(' and ') || 'no problems';
}
