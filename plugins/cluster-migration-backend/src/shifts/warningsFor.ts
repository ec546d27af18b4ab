import type { Evaluation } from '@cluster-migration/core';

/** What to know before confirming a shift, beyond the app's findings. None of it stops one. */
export function warningsFor(
  view: Evaluation,
  { app, from, to }: { app: string; from: number; to: number },
): string[] {
  const warnings: string[] = [];
  if (to < 100 && view.isOldWorkloadRetired(app)) {
    warnings.push(
      `${app} has no pods in the old cluster, so the ${100 - to}% of requests sent there would fail. Scale the old workload up before merging.`,
    );
  }
  const status = view.app(app);
  if (to > from && status?.verdict !== 'in-sync') {
    warnings.push(
      `The present weight, ${from}%, is not confirmed to be live. ${status?.explanation ?? 'Nothing has been collected for the app yet.'}`,
    );
  }
  return warnings;
}
