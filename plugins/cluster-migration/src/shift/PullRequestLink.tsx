import type { PullRequestRef } from '@cluster-migration/backstage-plugin-common';
import { TextLink } from '../common/TextLink';
import { useT } from '../translation';

/** A link to a pull request. It opens a new tab, so that this one can follow the shift. */
export function PullRequestLink({
  pullRequest,
}: {
  pullRequest: PullRequestRef;
}) {
  const t = useT();

  return (
    <TextLink href={pullRequest.url} target="_blank" rel="noopener noreferrer">
      {t('shift.pullRequest', { number: String(pullRequest.number) })}
    </TextLink>
  );
}
