import { renderClusters, type RenderedCluster } from '../render/renderClusters';
import { fallBack, type Fallback, type History } from '../repository/fallBack';
import type { Repository } from '../repository/model';
import { asError, asWarning, type Diagnostic } from './Diagnostic';
import { checkManifests } from './manifests/checkManifests';

/** A revision as it would be published, and what is wrong with it. */
export interface Judged {
  repository: Repository;
  clusters: RenderedCluster[];
  diagnostics: Diagnostic[];
}

/**
 * Renders a revision and checks its format and its manifests. With `history`, a
 * team whose file is broken is taken from its last valid commit.
 */
export function judge(
  written: Repository,
  history?: History,
  mayReplace?: (file: string) => boolean,
): Judged {
  const fallback = history && fallBack(written, history, mayReplace);
  const repository = fallback?.repository ?? written;
  const clusters = renderClusters(repository);
  const standing = new Set(repository.problems);

  const diagnostics = [
    ...written.problems.map(it => (standing.has(it) ? asError : asWarning)(it)),
    ...(fallback ? announce(fallback) : []),
    ...clusters.flatMap(checkManifests),
  ];
  return { repository, clusters, diagnostics };
}

function announce({ commits, unrecovered }: Fallback): Diagnostic[] {
  return [
    ...[...commits].map(([file, commit]) =>
      asWarning({
        code: 'fell-back',
        file,
        line: 1,
        message: `This file is broken, so its team is rendered from commit ${commit.slice(0, 12)}. Nothing merged for the team since then is published, not even a rollback.`,
        remedy: 'Repair the file.',
      }),
    ),
    ...unrecovered.map(file =>
      asError({
        code: 'no-valid-commit',
        file,
        line: 1,
        message: 'This file is broken, and no earlier commit has it valid.',
        remedy:
          'Repair the file. If the clone is shallow, fetch its whole history (fetch-depth: 0).',
      }),
    ),
  ];
}
