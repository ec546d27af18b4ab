import type { HostedRepository } from '../HostedRepository';
import { html, type Html } from './html';
import { layout } from './layout';

function accessView({ access }: HostedRepository, branch: string): Html {
  const protection = access.protections.get(branch);
  const reviews = protection?.required_pull_request_reviews;
  const rules = [
    ...[...access.teams].map(
      ([team, role]) => `The team ${team} has ${role} access.`,
    ),
    ...(reviews?.require_code_owner_reviews
      ? ["A merge needs a code owner's review."]
      : []),
    ...(protection?.required_status_checks?.contexts ?? []).map(
      name => `A merge needs the status check "${name}".`,
    ),
  ];
  return rules.length === 0
    ? html``
    : html`<h2>
          Settings <span class="muted">recorded, but not enforced here</span>
        </h2>
        <ul>
          ${rules.map(rule => html`<li>${rule}</li>`)}
        </ul>`;
}

/** A branch's settings, and every file on it. */
export async function filesPage(
  repository: HostedRepository,
  branch: string,
): Promise<Html> {
  const files = Object.entries(await repository.readFiles(branch));
  const content = html`<h1>${branch}</h1>
    ${accessView(repository, branch)}
    <h2>Files <span class="muted">${files.length}</span></h2>
    ${files.map(
      ([path, text]) =>
        html`<details class="box">
          <summary class="title">${path}</summary>
          <pre class="padded">${text}</pre>
        </details>`,
    )}`;
  return layout(`${repository.owner}/${repository.name}`, content, repository);
}
