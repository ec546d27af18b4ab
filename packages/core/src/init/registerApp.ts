import { checkRepository } from '../check';
import type { Sources } from '../repository/model';
import { appFilePath, weightsFilePath } from '../repository/paths';
import { describeProblem, errorOf } from '../repository/problems';
import { readMigration } from '../repository/readMigration';
import { readRegistration } from '../repository/readRegistration';
import { addWeight } from './addWeight';
import { appFile, type AppRegistration } from './files/appFile';
import { weightsFile } from './files/weightsFile';

export type { AppRegistration };

export interface Registered {
  /** The files that are added or changed, the registry's first. */
  files: Map<string, string>;
  environments: string[];
}

/**
 * Registers an app at 0 in each of its environments. What is already wrong in
 * other files does not stop it: no team can block another.
 *
 * @throws If it is registered already, or `check` would refuse the change.
 */
export function registerApp(
  sources: Sources,
  app: AppRegistration,
): Registered {
  const path = appFilePath(app.name);
  if (sources.has(path)) {
    throw new Error(`${app.name} is already registered, in ${path}.`);
  }
  const { migration, problems } = readMigration(sources);
  if (!migration) throw errorOf(problems);

  const text = appFile(app);
  const registration = readRegistration(app.name, text, migration);
  if (registration.problems.length > 0) throw errorOf(registration.problems);

  const { environments } = registration;
  const files = new Map([[path, text]]);
  for (const environment of environments) {
    const file = weightsFilePath(environment, app.team);
    const source = sources.get(file) ?? weightsFile();
    if (typeof source !== 'string') {
      throw new Error(`${file}: ${source.message} ${source.remedy}`);
    }
    files.set(file, addWeight(file, source, app.name));
  }

  const known = new Set(checkRepository(sources).problems.map(describeProblem));
  const errors = checkRepository(new Map([...sources, ...files]), {
    base: { sources, history: [{ commit: 'HEAD', sources }] },
  }).problems.filter(
    it =>
      it.severity === 'error' &&
      (files.has(it.file) || !known.has(describeProblem(it))),
  );
  if (errors.length > 0) throw errorOf(errors);
  return { files, environments };
}
