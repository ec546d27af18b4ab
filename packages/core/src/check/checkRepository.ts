import type { History } from '../repository/fallBack';
import type { Sources } from '../repository/model';
import { CODEOWNERS_FILES } from '../repository/paths';
import { describeProblem } from '../repository/problems';
import { readRepository } from '../repository/readRepository';
import { checkChange, type Waiver } from './change/checkChange';
import { describeChange, isSameFile } from './change/describeChange';
import { listMoves, type Move } from './change/listMoves';
import { asWarning, hasErrors, inOrder, type Diagnostic } from './Diagnostic';
import { judge } from './judge';
import { checkOwnership } from './ownership/checkOwnership';
import { sharedLoadBalancer } from './sharedLoadBalancer';

export interface CheckOptions {
  /** Also check the change since this revision. Its history starts with itself. */
  base?: { sources: Sources; history: History };
  /**
   * The checked revision's history. With it, a broken team's file is a warning, unless
   * the change since the base breaks or touches it. So is, for a rollback, a problem of
   * ownership that the base has too.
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

  const moves = change ? listMoves(change) : null;

  const excused = new Set(
    fallback &&
      before &&
      isRollback(moves) &&
      hasSameOwners(before.sources, sources)
      ? checkOwnership(before).map(describeProblem)
      : [],
  );
  const problems = inOrder([
    ...head.diagnostics,
    ...sharedLoadBalancer(written),
    ...checkOwnership(head.repository).map(it =>
      excused.has(describeProblem(it)) ? asWarning(it) : it,
    ),
    ...(change ? checkChange(change, waive) : []),
  ]);
  return { ok: !hasErrors(problems), problems, moves };
}

/** Whether a change lowers weights and does nothing else to any app. */
function isRollback(moves: readonly Move[] | null): boolean {
  const isLowered = ({ change, from, to }: Move) =>
    change === 'shifted' && Number(to) < Number(from);
  return moves !== null && moves.length > 0 && moves.every(isLowered);
}

function hasSameOwners(a: Sources, b: Sources): boolean {
  return CODEOWNERS_FILES.every(file => isSameFile(a.get(file), b.get(file)));
}
