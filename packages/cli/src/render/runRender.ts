import { renderFiles, type Diagnostic } from '@cluster-migration/core';
import { relative, resolve, sep } from 'node:path';
import {
  countProblems,
  formatAnnotations,
  formatProblems,
} from '../repository/formatProblems';
import { GitRepository } from '../repository/GitRepository';
import { readWorkTree } from '../repository/readWorkTree';
import { EXIT, type ExitCode, type Terminal } from '../Terminal';
import { applyOutput } from './applyOutput';
import { planOutput } from './planOutput';

export interface RenderOptions {
  out: string;
  fallback?: boolean;
  annotations?: boolean;
}

/** Renders a repository into a folder, or writes nothing. Problems go to standard error. */
export function runRender(
  repo: string,
  options: RenderOptions,
  terminal: Terminal,
): ExitCode {
  const { out } = options;
  if (!out) throw new Error('--out is empty. Name a folder.');
  const [within = ''] = relative(resolve(repo), resolve(out)).split(sep);
  if (['base', 'overlays'].includes(within)) {
    throw new Error(
      `--out lies in ${within}/, which is read as input. Name another folder.`,
    );
  }

  const git = new GitRepository(repo);
  const history = options.fallback ? git.historyFrom('HEAD') : undefined;
  const rendered = renderFiles(readWorkTree(repo), history);
  const plan = rendered.files && planOutput(out, rendered.files);
  const obstacles = plan?.obstacles.map(inTheWay) ?? [];
  const problems = [...obstacles, ...rendered.problems];

  terminal.err(formatProblems(problems));
  if (options.annotations) {
    terminal.out(
      formatAnnotations(obstacles) +
        formatAnnotations(rendered.problems, git.prefix()),
    );
  }
  if (!plan || plan.obstacles.length > 0) {
    terminal.err(`Nothing was written: ${countProblems(problems)}.\n`);
    return EXIT.refused;
  }

  applyOutput(out, plan);
  terminal.out(
    `Rendered into ${out}: ${plan.write.size} files written, ${plan.unchanged} unchanged, ${plan.remove.length} removed.\n`,
  );
  return EXIT.ok;
}

function inTheWay(file: string): Diagnostic {
  return {
    severity: 'error',
    code: 'not-generated',
    file,
    line: 1,
    message: 'This is in the way of the output, and render did not write it.',
    remedy: 'Move it away, or choose another --out.',
  };
}
