import { asWarning, type Diagnostic } from '../Diagnostic';
import { locationOf, standingOf, type Change } from './Change';

/** Says which apps could not be compared. It only warns, as a repair must be able to merge. */
export function unknownBase({ unknownBefore }: Change): Diagnostic[] {
  return unknownBefore.map(entry =>
    asWarning({
      code: 'unknown-base',
      ...locationOf(entry),
      message: `${entry.name} in ${entry.environment} cannot be read at the base or before it, so there is nothing to compare it with.`,
      remedy: `Make sure that the clusters have it ${standingOf(entry)}. If the clone is shallow, fetch its whole history (fetch-depth: 0).`,
    }),
  );
}
