import type { HostedRepository } from '../HostedRepository';
import type { PullRequest } from '../PullRequests';
import { html, type Html } from './html';
import { STYLESHEET_PATH } from './stylesheet';

/** A whole page, which says first that it is simulated. */
export function layout(
  title: string,
  content: Html,
  repository?: HostedRepository,
): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Simulated GitHub</title>
        <link rel="stylesheet" href="${STYLESHEET_PATH}" />
      </head>
      <body>
        <header>
          <p>
            <strong>Simulated GitHub.</strong> The repository is on this
            machine, and is deleted when the simulator stops.
          </p>
          ${
            repository &&
            html`<nav>
              <a href="${pathOf(repository)}"
                >${repository.owner} / ${repository.name}</a
              >
            </nav>`
          }
        </header>
        <main>${content}</main>
      </body>
    </html>`;
}

/** Links stay on the host that the visitor came by, which may be a forwarded port. */
export function pathOf({ url }: { url: string }): string {
  return new URL(url).pathname;
}

export function stateBadge({ state, merge }: PullRequest): Html {
  const label = merge ? 'Merged' : { open: 'Open', closed: 'Closed' }[state];
  return html`<span class="state ${label.toLowerCase()}">${label}</span>`;
}

export function formatTime(date: Date): string {
  return `${date.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
