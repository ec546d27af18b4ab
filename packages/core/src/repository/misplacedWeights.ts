import { suggest } from './nearMatch';
import { appFilePath, weightsFilePath } from './paths';
import { quote } from './problems';
import type { Registration } from './readRegistration';
import type { WrittenWeight } from './readWeightsFile';
import type { Problem } from './types';

/** Each suggestion compares a name with the whole registry. */
const MAX_SUGGESTIONS = 10;

/** Entries of a team's file that set no app's weight. */
export function misplacedWeights(
  { environment, team }: { environment: string; team: string },
  entries: ReadonlyMap<string, WrittenWeight>,
  registry: ReadonlyMap<string, Registration>,
): Problem[] {
  let suggestions = 0;
  return [...entries].flatMap(([name, { at, node }]) => {
    const where = { file: at.file, line: node.line };
    const registration = registry.get(name);
    if (!registration) {
      return {
        code: 'unknown-app',
        ...where,
        message: `No app named ${quote(name)} is registered.`,
        remedy: suggest(
          name,
          suggestions++ < MAX_SUGGESTIONS ? registry.keys() : [],
          'Register it under base/apps, or remove the entry.',
        ),
      };
    }
    if (registration.team !== null && registration.team !== team) {
      return {
        code: 'wrong-team',
        ...where,
        message: `${name} belongs to ${registration.team}, not to ${team}.`,
        remedy: `Its weight goes in ${weightsFilePath(environment, registration.team)}.`,
      };
    }
    if (registration.environments.includes(environment)) return [];
    return {
      code: 'unknown-app',
      ...where,
      message: `${name} does not exist in ${environment}.`,
      remedy: `Remove the entry, or add ${environment} to environments in ${appFilePath(name)}.`,
    };
  });
}
