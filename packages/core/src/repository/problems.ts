import type { Problem } from './types';

/** Where a problem is. */
export type Location = Pick<Problem, 'file' | 'line'>;

const MAX_QUOTED_LENGTH = 80;

/** A user's text, made short and unmistakable for a message. */
export function quote(text: string): string {
  return JSON.stringify(
    text.length > MAX_QUOTED_LENGTH
      ? `${text.slice(0, MAX_QUOTED_LENGTH)}…`
      : text,
  );
}

/** A problem's file, line, cause and remedy, on one line. */
export function describeProblem(problem: Problem): string {
  const { file, line, message, remedy } = problem;
  return `${file}:${line}: ${message} ${remedy}`;
}

/** An error that lists problems, for callers that cannot go on. */
export function errorOf(problems: readonly Problem[]): Error {
  return new Error(problems.map(describeProblem).join('\n'));
}

/** Drops repeats, as when one line is wrong in every environment. */
export function uniqueProblems<T extends Problem>(problems: readonly T[]): T[] {
  return [...new Map(problems.map(it => [describeProblem(it), it])).values()];
}
