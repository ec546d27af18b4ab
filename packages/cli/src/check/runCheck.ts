import {
  checkRepository,
  type CheckReport,
  type Diagnostic,
  type Waiver,
} from '@cluster-migration/core';
import { appendFileSync } from 'node:fs';
import {
  formatAnnotations,
  formatProblems,
} from '../repository/formatProblems';
import { GitRepository } from '../repository/GitRepository';
import { readWorkTree } from '../repository/readWorkTree';
import { EXIT, type ExitCode, type Terminal } from '../Terminal';
import { formatMoves, formatSummary, formatVerdict } from './formatSummary';

export interface CheckOptions {
  base?: string;
  waive?: Waiver[];
  fallback?: boolean;
  annotations?: boolean;
  json?: boolean;
  summary?: string;
}

/** Checks a repository. The report is the result, so it goes to standard output. */
export function runCheck(
  repo: string,
  options: CheckOptions,
  terminal: Terminal,
): ExitCode {
  if (options.waive && options.base === undefined) {
    throw new Error('--waive needs --base, as both rules are about a change.');
  }
  const sources = readWorkTree(repo);
  const git = new GitRepository(repo);
  const base =
    options.base === undefined ? undefined : git.resolve(options.base);

  const checked = checkRepository(sources, {
    base: base
      ? { sources: git.sourcesAt(base), history: git.historyFrom(base) }
      : undefined,
    // A pull request's own commits were never published, so its history is the base's.
    fallback: options.fallback ? git.historyFrom(base ?? 'HEAD') : undefined,
    waive: options.waive,
  });
  const prefix = git.prefix();
  const report = prefix
    ? { ...checked, problems: [...checked.problems, notAtTop(prefix)] }
    : checked;

  const sections = options.json
    ? [`${JSON.stringify(report, null, 2)}\n`]
    : [
        formatProblems(report.problems),
        options.annotations ? formatAnnotations(report.problems, prefix) : '',
        formatMoves(report.moves),
        `${formatVerdict(report)}\n`,
      ];
  terminal.out(sections.filter(Boolean).join('\n'));
  if (options.summary !== undefined) appendSummary(options.summary, report);
  return report.ok ? EXIT.ok : EXIT.refused;
}

function notAtTop(prefix: string): Diagnostic {
  return {
    severity: 'warning',
    code: 'not-at-top',
    file: 'migration.yaml',
    line: 1,
    message: `This repository lies in ${prefix} of its clone. GitHub reads CODEOWNERS only from the clone's top, so the one that was checked protects nothing.`,
    remedy:
      "Give the weights a Git repository of their own, or repeat the owners in the clone's CODEOWNERS.",
  };
}

function appendSummary(file: string, report: CheckReport) {
  try {
    appendFileSync(file, formatSummary(report));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(
      `Cannot append to the --summary file (${reason}). Name a file in a folder that exists and can be written.`,
      { cause },
    );
  }
}
