import { asError, type Diagnostic } from '../Diagnostic';
import type { Change } from './Change';

/** Withdrawing an app prunes its shim, which must carry no traffic to the new side. */
export function withdrawal({ apps }: Change): Diagnostic[] {
  return apps.flatMap(({ name, environment, before, after }) => {
    if (after || before?.state !== 'weight' || before.weight === 0) return [];
    return asError({
      code: 'withdrawn-above-0',
      ...before.app.locate(),
      message: `${name} is withdrawn from ${environment} at ${before.weight}. Pruning its shim would send the old cluster's requests back to the old workload.`,
      remedy: 'First lower it to 0, or finish the move and mark it direct.',
    });
  });
}
