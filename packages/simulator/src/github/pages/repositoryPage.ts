import type { HostedRepository } from '../HostedRepository';
import type { PullRequest } from '../PullRequests';
import { html, type Html } from './html';
import { formatTime, layout, pathOf, stateBadge } from './layout';

function item(pull: PullRequest): Html {
  return html`<li>
    ${stateBadge(pull)}
    <div>
      <a href="${pathOf(pull)}">${pull.title}</a>
      <div class="muted">
        #${pull.number}, opened on ${formatTime(pull.createdAt)}
      </div>
    </div>
  </li>`;
}

function section(title: string, pulls: PullRequest[]): Html {
  return html`<h2>${title} <span class="muted">${pulls.length}</span></h2>
    ${
      pulls.length > 0
        ? html`<ul class="box pulls">
            ${pulls.map(item)}
          </ul>`
        : html`<p class="muted">There are none.</p>`
    }`;
}

/** Lists the pull requests, newest first. */
export function repositoryPage(repository: HostedRepository): Html {
  const pulls = repository.pulls.list().reverse();
  const open = pulls.filter(({ state }) => state === 'open');
  const closed = pulls.filter(({ state }) => state === 'closed');
  const content = html`<h1>Pull requests</h1>
    ${section('Open', open)} ${section('Merged or closed', closed)}`;
  return layout(`${repository.owner}/${repository.name}`, content, repository);
}
