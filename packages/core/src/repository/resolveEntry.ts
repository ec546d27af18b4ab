import type { Entry } from './model';
import { appFilePath, weightsFilePath } from './paths';
import type { Registration } from './readRegistration';
import type { WeightsFile } from './readWeightsFile';
import type { Problem } from './types';

/** Joins an app's registration with its weight in one environment. */
export function resolveEntry(
  registration: Registration,
  environment: string,
  weightsFiles: ReadonlyMap<string, WeightsFile>,
): Entry {
  const { name, team } = registration;
  const app = registration.apps.get(environment);
  const unreadable = (cause: Problem): Entry => {
    return { state: 'unreadable', name, environment, team, app, cause };
  };
  // A registration lacks an app only because of a problem.
  if (!app) return unreadable(registration.problems[0]!);

  const file = weightsFilePath(environment, app.team);
  const weights = weightsFiles.get(file);
  const written = weights?.ok ? weights.entries.get(name) : undefined;
  if (written?.problems[0]) return unreadable(written.problems[0]);

  if (registration.direct.includes(environment)) {
    if (!written || written.weight === 100) {
      return { state: 'direct', name, environment, app };
    }
    return unreadable({
      code: 'direct-below-100',
      ...written.at,
      message: `${name} is direct in ${environment}, which counts as 100, yet its weight is ${written.weight}.`,
      remedy: `Only an app at 100 can be direct. To move its traffic, first take ${environment} out of direct in ${appFilePath(name)}.`,
    });
  }
  if (weights?.ok === false) return unreadable(weights.problem);
  if (written?.weight === undefined) {
    return unreadable({
      code: 'missing-weight',
      file,
      line: 1,
      message: `${name} has no weight in ${environment}${weights ? '' : ', as this file is missing'}.`,
      remedy: `Add "${name}: { weight: N }" with its present weight, or 0 if it is new. A missing weight is never taken for 0.`,
    });
  }
  const { weight, at } = written;
  return { state: 'weight', name, environment, app, weight, at };
}
