import { asError, type Diagnostic } from '../Diagnostic';
import { standingOf, weightOf, type Change } from './Change';

/** A handover moves the shim to another Kustomization, and Flux may prune it on the way. */
export function handover({ apps }: Change): Diagnostic[] {
  return apps.flatMap(({ name, environment, before, after }) => {
    if (!before || !after || before.app.team === after.app.team) return [];
    if (before.state === 'direct' && after.state === 'direct') return [];

    const busy = [before, after].find(it => weightOf(it) > 0);
    if (!busy) return [];
    return asError({
      code: 'handed-over-above-0',
      ...after.app.locate('team'),
      message: `${name} is handed from ${before.app.team} to ${after.app.team} while ${standingOf(busy)} in ${environment}.`,
      remedy: 'Hand it over at 0, in a pull request that does not shift it.',
    });
  });
}
