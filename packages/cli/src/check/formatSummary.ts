import type { CheckReport, Move } from '@cluster-migration/core';
import { countProblems, printable } from '../repository/formatProblems';

/** GitHub drops a step's summary that is larger than 1 MiB. */
const MAX_ROWS = 200;

export function formatVerdict({ ok, problems }: CheckReport): string {
  return `${ok ? 'Passed' : 'Refused'}, with ${countProblems(problems)}.`;
}

/** A Markdown table of what moves, shifts first. Empty if there was no base. */
export function formatMoves(moves: readonly Move[] | null): string {
  if (!moves) return '';
  if (moves.length === 0) return 'No app changes.\n';

  const standing = (value: Move['to']) =>
    typeof value === 'number' ? `${value}%` : (value ?? '–');
  const rank = (move: Move) => Number(move.from === move.to);
  return table(
    ['Environment', 'App', 'Team', 'Before', 'After', 'Change'],
    moves
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ environment, app, team, from, to, change }) => [
        environment,
        app,
        team,
        standing(from),
        standing(to),
        change.replace('-', ' '),
      ]),
  );
}

/** The whole report in Markdown, for a workflow's summary or a comment. */
export function formatSummary(report: CheckReport): string {
  const problems = report.problems.map(it =>
    [it.severity, `${it.file}:${it.line}`, it.message, it.remedy].map(asText),
  );
  const sections = [
    `### Weights check\n\n${formatVerdict(report)}\n`,
    formatMoves(report.moves),
    problems.length > 0 &&
      table(['Severity', 'Where', 'Problem', 'Remedy'], problems),
  ];
  return `${sections.filter(Boolean).join('\n')}\n`;
}

function table(head: string[], rows: string[][]): string {
  const lines = [head, head.map(() => '---'), ...rows.slice(0, MAX_ROWS)];
  const rest = rows.length - MAX_ROWS;
  return (
    lines.map(cells => `| ${cells.join(' | ')} |\n`).join('') +
    (rest > 0 ? `\nAnd ${rest} more, which --json lists.\n` : '')
  );
}

function asText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$@]/g, '\\$&');
}
