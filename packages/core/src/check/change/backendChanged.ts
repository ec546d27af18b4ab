import { isDeepStrictEqual } from 'node:util';
import type { App } from '../../repository/model';
import { asError, type Diagnostic } from '../Diagnostic';
import { standingOf, weightOf, type Change, type Side } from './Change';

/** What decides where an app's requests end up, by its key in the registry. */
const BACKEND: Record<string, (app: App) => unknown> = {
  namespace: app => app.service.namespace,
  service: app => app.service.name,
  port: app => app.ports,
  selector: app => app.selector,
};

/** A backend may change only at 0: the clusters apply a change at different times. */
export function backendChanged({ apps, base, head }: Change): Diagnostic[] {
  return apps.flatMap(({ name, environment, before, after }) => {
    if (!before || !after || after.state === 'direct') return [];
    const busy = [before, after].find(it => weightOf(it) > 0);
    if (!busy) return [];

    const { team } = after.app;
    const isTeamMoved =
      namespaceOf(team, base) === before.app.service.namespace &&
      namespaceOf(team, head) === after.app.service.namespace;
    const first =
      before.state === 'direct'
        ? 'Change it while the app is direct, and bring its shim back in a later pull request.'
        : 'Lower it to 0 first.';

    return Object.entries(BACKEND)
      .filter(([, of]) => !isDeepStrictEqual(of(before.app), of(after.app)))
      .map(([key]) =>
        asError({
          code: 'backend-changed',
          ...(key === 'namespace' && isTeamMoved
            ? head.repository.locate('teams', team, 'namespace')
            : after.app.locate(key)),
          message: `The ${key} of ${name} changes while it is ${standingOf(busy)} in ${environment}.`,
          remedy: `${first} The platform team can waive this with --waive backend.`,
        }),
      );
  });
}

function namespaceOf(team: string, { repository }: Side) {
  return repository.migration?.teams.get(team)?.namespace;
}
