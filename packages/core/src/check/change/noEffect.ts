import { teamOf, type Source } from '../../repository/model';
import { weightsFilePath } from '../../repository/paths';
import { readWeightsFile } from '../../repository/readWeightsFile';
import { asError, type Diagnostic } from '../Diagnostic';
import { stepOf, type Change } from './Change';

/** An edit to a team's file that renders the same is a shift that will not happen. */
export function noEffect(change: Change): Diagnostic[] {
  const { head, apps, teamFiles, unknownBefore } = change;
  const touched = [
    ...apps
      .filter(stepOf)
      .flatMap(it => [it.before ?? [], it.after ?? []].flat()),
    ...head.repository.entries.filter(it => it.state === 'unreadable'),
    ...unknownBefore,
  ];
  // A file that has another problem needs no second complaint.
  const explained = new Set([
    ...touched.map(it => weightsFilePath(it.environment, teamOf(it) ?? '')),
    ...head.repository.problems.map(it => it.file),
  ]);

  return teamFiles
    .filter(({ file }) => !explained.has(file))
    .filter(({ file, before, after }) => {
      // In a valid file, only a direct app's entry can go with no effect.
      const dropsEntry = countEntries(file, before) > countEntries(file, after);
      const isEmptyFile = countEntries(file, before ?? after) === 0;
      const comesOrGoes = before === undefined || after === undefined;
      return !dropsEntry && !(comesOrGoes && isEmptyFile);
    })
    .map(({ file, before, after }) =>
      asError({
        code: 'no-effect',
        file,
        line: firstChangedLine(before, after),
        message: 'This edit changes nothing that is rendered.',
        remedy:
          'If a weight was to move, check the app, the number and the environment. Tidy comments along with a shift.',
      }),
    );
}

function countEntries(file: string, source: Source = ''): number {
  const weights = readWeightsFile(file, source);
  return weights.ok ? weights.entries.size : 0;
}

function firstChangedLine(before: Source = '', after: Source = ''): number {
  const old = String(before).split(/\r?\n/);
  const lines = String(after).split(/\r?\n/);
  return (
    lines.findIndex((line, index) => line !== old[index]) + 1 || lines.length
  );
}
