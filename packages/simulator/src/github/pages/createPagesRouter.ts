import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from 'express';
import type { FindRepository } from '../api/types';
import { GitHubError } from '../GitHubError';
import type { HostedRepository } from '../HostedRepository';
import { commitPage } from './commitPage';
import { filesPage } from './filesPage';
import { html, type Html } from './html';
import { layout, pathOf } from './layout';
import { pullPage } from './pullPage';
import { repositoryPage } from './repositoryPage';
import { STYLESHEET, STYLESHEET_PATH } from './stylesheet';

const POLICY =
  "default-src 'none'; style-src 'self'; form-action 'self'; frame-ancestors 'none'";

function show(response: Response, page: Html, status = 200): void {
  response
    .status(status)
    .set({ 'content-security-policy': POLICY, 'cache-control': 'no-store' })
    .send(page.markup);
}

/** The pages have no sign-in, so another site must not be able to press their buttons. */
function refuseOtherSites(request: Request): void {
  const origin = request.get('origin');
  if (origin && URL.parse(origin)?.host !== request.get('host')) {
    throw new GitHubError(403, 'This form was sent from another site');
  }
}

const showError: ErrorRequestHandler = (error, _request, response, _next) => {
  const page = layout(error.message, html`<h1>${error.message}</h1>`);
  show(response, page, error.status ?? 500);
};

/** The pages that a person follows a link to. They need no script. */
export function createPagesRouter(find: FindRepository): Router {
  const page =
    (
      render: (repository: HostedRepository, id: string) => Promise<Html>,
    ): RequestHandler =>
    async ({ params }, response, next) => {
      try {
        show(response, await render(find(params), params.id ?? ''));
      } catch (error) {
        next(error);
      }
    };

  const pressButton = async (request: Request, response: Response) => {
    refuseOtherSites(request);
    const repository = find(request.params);
    const { pulls } = repository;
    const { number } = pulls.get(Number(request.params.id));
    try {
      await (request.params.action === 'merge'
        ? pulls.merge(number, { sha: request.body.sha })
        : pulls.close(number));
      response.redirect(303, pathOf(pulls.get(number)));
    } catch (error) {
      if (!(error instanceof GitHubError)) {
        throw error;
      }
      const again = pullPage(repository, pulls.get(number), error.message);
      show(response, await again, error.status);
    }
  };

  return express
    .Router()
    .get(STYLESHEET_PATH, (_, response) => {
      response.type('css').send(STYLESHEET);
    })
    .get(
      ['/:owner/:repo', '/:owner/:repo/pulls'],
      page(async repository => repositoryPage(repository)),
    )
    .get('/:owner/:repo/blob/:id', page(filesPage))
    .get('/:owner/:repo/commit/:id', page(commitPage))
    .get(
      '/:owner/:repo/pull/:id',
      page((repository, id) =>
        pullPage(repository, repository.pulls.get(Number(id))),
      ),
    )
    .post(
      '/:owner/:repo/pull/:id/:action(merge|close)',
      express.urlencoded({ extended: false }),
      (request, response, next) => pressButton(request, response).catch(next),
    )
    .use((_request, _response, next) => next(GitHubError.notFound()))
    .use(showError);
}
