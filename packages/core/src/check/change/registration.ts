import { asError, type Diagnostic } from '../Diagnostic';
import { locationOf, standingOf, weightOf, type Change } from './Change';

/** An app starts at 0, where its shim changes nothing for it. */
export function registration({ apps }: Change): Diagnostic[] {
  return apps.flatMap(({ name, environment, before, after }) => {
    if (before || !after || weightOf(after) === 0) return [];
    const harm =
      after.state === 'direct'
        ? 'It would count as moved and rehearsed, without ever having shifted.'
        : 'Its requests would cross before its proxies run.';
    return asError({
      code: 'registered-above-0',
      ...locationOf(after),
      message: `${name} is new in ${environment}, yet ${standingOf(after)}. ${harm}`,
      remedy: 'Register it at 0, and shift in a later pull request.',
    });
  });
}
