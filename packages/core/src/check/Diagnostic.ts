import { uniqueProblems } from '../repository/problems';
import type { Problem } from '../repository/types';

/** A problem, and whether it refuses the repository. */
export interface Diagnostic extends Problem {
  severity: 'error' | 'warning';
}

export function asError(problem: Problem): Diagnostic {
  return { severity: 'error', ...problem };
}

export function asWarning(problem: Problem): Diagnostic {
  return { ...problem, severity: 'warning' };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(it => it.severity === 'error');
}

/** Errors first, then by file and line, with no repeats. */
export function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const compare = (a: string, b: string) => Number(a > b) - Number(a < b);
  return uniqueProblems(diagnostics).sort(
    (a, b) =>
      compare(a.severity, b.severity) ||
      compare(a.file, b.file) ||
      a.line - b.line,
  );
}
