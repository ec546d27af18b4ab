import { createHash } from 'node:crypto';
import express, {
  type ErrorRequestHandler,
  type Request,
  type Response,
  type Router,
} from 'express';
import { GitHubError } from '../GitHubError';
import { OPERATIONS, type OperationName } from './operations';
import type { ReceivedRequest, RequestMonitor } from './RequestMonitor';
import type { FindRepository, Reply } from './types';

interface ApiOptions {
  find: FindRepository;
  token: string;
  requests: RequestMonitor;
}

function authenticate(request: Request, token: string): void {
  const header = request.get('authorization');
  if (!header) {
    // GitHub does not admit that a private repository exists.
    throw GitHubError.notFound();
  }
  if (/^(?:token|bearer) (.*)$/i.exec(header)?.[1] !== token) {
    throw new GitHubError(401, 'Bad credentials');
  }
}

function errorReply(error: unknown): Reply {
  const { status, message, details } =
    error instanceof GitHubError
      ? error
      : new GitHubError(500, `The GitHub stand-in failed: ${error}`);
  return {
    status,
    headers: details.headers,
    body: {
      message,
      errors: details.errors,
      documentation_url: 'https://docs.github.com/rest',
      status: String(status),
    },
  };
}

/** Express has this too, but not for `fetch`, which adds `cache-control: no-cache`. */
function conditional(request: Request, reply: Reply): Reply {
  if (request.method !== 'GET' || reply.status) {
    return reply;
  }
  const hash = createHash('sha256').update(JSON.stringify(reply));
  const tag = `"${hash.digest('hex')}"`;
  const headers = { ...reply.headers, etag: `W/${tag}` };
  return request.get('if-none-match')?.includes(tag)
    ? { status: 304, headers }
    : { ...reply, headers };
}

function send(response: Response, { status = 200, headers, body }: Reply) {
  response.status(status).set(headers ?? {});
  if (body === undefined) {
    response.end();
  } else if (Buffer.isBuffer(body)) {
    response.type('application/vnd.github.raw; charset=utf-8').end(body);
  } else {
    response.type('json').end(JSON.stringify(body));
  }
}

/** GitHub's REST API, as far as `OPERATIONS` goes. */
export function createApiRouter({ find, token, requests }: ApiOptions): Router {
  const serve = async (name: OperationName, request: Request) => {
    authenticate(request, token);
    const repository = find(request.params);
    const reply = await repository.turns.take<Reply>(() =>
      OPERATIONS[name].handle({
        repository,
        subject: request.params[0] ?? '',
        url: new URL(request.originalUrl, repository.url),
        body: request.body,
        wantsRaw: /\.raw\b/.test(request.get('accept') ?? ''),
        token,
      }),
    );
    return conditional(request, reply);
  };

  const router = express.Router();
  router.use(express.json({ limit: '40mb', type: () => true }));
  for (const operation of Object.keys(OPERATIONS) as OperationName[]) {
    const { method, path } = OPERATIONS[operation];
    router[method](`/repos/:owner/:repo${path}`, async (request, response) => {
      const received: ReceivedRequest = {
        operation,
        method: request.method,
        path: request.url,
        body: request.body,
      };
      const reply = await requests
        .pass(received, () => serve(operation, request))
        .catch(errorReply);
      received.status = reply.status ?? 200;
      send(response, reply);
    });
  }

  const onUnreadable: ErrorRequestHandler = (_error, _request, response, _) =>
    send(response, errorReply(new GitHubError(400, 'Problems parsing JSON')));
  return router
    .use((_, response) => send(response, errorReply(GitHubError.notFound())))
    .use(onUnreadable);
}
