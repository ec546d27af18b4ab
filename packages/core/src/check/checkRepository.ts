import type { History } from '../repository/fallBack';
import type { Sources } from '../repository/model';
import { readRepository } from '../repository/readRepository';
import { checkChange, type Waiver } from './change/checkChange';
import { describeChange, isSameFile } from './change/describeChange';
import { listMoves, type Move } from './change/listMoves';
import { hasErrors, inOrder, type Diagnostic } from './Diagnostic';
import { judge } from './judge';
import { checkOwnership } from './ownership/checkOwnership';

export interface CheckOptions {
  /** Also check the change since this revision. Its history starts with itself. */
  base?: { sources: Sources; history: History };
  /**
   * The checked revision's history. With it, a broken team's file is a warning, unless
   * the change since the base breaks or touches it.
   */
  fallback?: History;
  waive?: readonly Waiver[];
}

export interface CheckReport {
  ok: boolean;
  problems: Diagnostic[];
  /** `null` if there was no base, or no usable `migration.yaml`. */
  moves: Move[] | null;
}

/** Runs every rule, and reports all that they find. */
export function checkRepository(
  sources: Sources,
  { base, fallback, waive = [] }: CheckOptions = {},
): CheckReport {
  const before = base && readRepository(base.sources);
  const wasAlreadyBroken = (file: string) =>
    !before ||
    (before.problems.some(it => it.file === file) &&
      isSameFile(before.sources.get(file), sources.get(file)));

  const written = readRepository(sources);
  const head = judge(written, fallback, wasAlreadyBroken);
  const change =
    before &&
    head.repository.migration &&
    describeChange(before, base.history, head, written);

  const problems = inOrder([
    ...head.diagnostics,
    ...checkOwnership(head.repository),
    ...(change ? checkChange(change, waive) : []),
  ]);
  return {
    ok: !hasErrors(problems),
    problems,
    moves: change ? listMoves(change) : null,
  };
}
