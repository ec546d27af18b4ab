import { GitHubError } from '../GitHubError';
import { diffCommits } from '../git/compareCommits';
import type { HostedRepository } from '../HostedRepository';
import { diffView } from './diffView';
import { html, type Html } from './html';
import { formatTime, layout } from './layout';

/** A commit's message, and what it changed from its first parent. */
export async function commitPage(
  repository: HostedRepository,
  ref: string,
): Promise<Html> {
  const { git } = repository;
  const sha = await git.resolve(ref);
  if (!sha) {
    throw GitHubError.notFound();
  }
  const { message, author, parents } = await git.readCommit(sha);
  const [subject = '', ...lines] = message.split('\n');
  const body = lines.join('\n').trim();
  const content = html`
    <h1>${subject}</h1>
    <p class="muted">
      <code>${sha}</code> by ${author.name} on ${formatTime(author.date)}
    </p>
    ${body && html`<pre class="box padded">${body}</pre>`}
    ${diffView(await diffCommits(git, parents[0], sha))}
  `;
  return layout(subject, content, repository);
}
