import { asError, type Diagnostic } from '../Diagnostic';
import { locationOf, type Change } from './Change';

/** An app becomes direct from 100, and comes back to 100. */
export function directStep({ apps }: Change): Diagnostic[] {
  return apps.flatMap(({ name, environment, before, after }) => {
    if (!before || !after || before.state === after.state) return [];
    const shim = before.state === 'weight' ? before : after;
    if (shim.state !== 'weight' || shim.weight === 100) return [];

    const isMarked = shim === before;
    return asError({
      code: 'direct-below-100',
      ...locationOf(after),
      message: isMarked
        ? `${name} is marked direct in ${environment}, where it is at ${shim.weight}.`
        : `${name} comes back from direct in ${environment} at ${shim.weight}.`,
      remedy: isMarked
        ? 'Shift it to 100 first, and wait until its anchors are unused.'
        : 'Bring its shim back at 100, and lower it in a later pull request.',
    });
  });
}
