import { SECOND } from '../durations';
import type { PlannedCommit } from '../estate/repositoryHistory';
import type { Commit } from '../flux/ArtifactRegistry';
import type { HostedRepository } from '../github';

/** Writes commits to an empty repository's main branch, all with one Git process. None may delete a file. */
export async function importHistory(
  { git, defaultBranch }: HostedRepository,
  history: readonly PlannedCommit[],
): Promise<Commit[]> {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commands = history.flatMap(
    ({ time, author, message, files }, index) => [
      `commit refs/heads/${defaultBranch}\nmark :${index + 1}\n`,
      `committer ${author.name} <${author.email}> ${time / SECOND} +0000\n`,
      data(message),
      ...[...files]
        .filter(([path, text]) => history[index - 1]?.files.get(path) !== text)
        .map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
      `\nget-mark :${index + 1}\n`,
    ],
  );
  const shas = (
    await git.text(['fast-import', '--quiet'], { input: commands.join('') })
  ).split('\n');
  return history.map(({ time, files }, index) => ({
    sha: shas[index]!,
    time,
    files,
  }));
}
