import { createValidatedOpenApiRouter } from '@backstage/backend-openapi-utils';
import type {
  HttpAuthService,
  PermissionsService,
  UserInfoService,
} from '@backstage/backend-plugin-api';
import type { Installation } from '@cluster-migration/backstage-plugin-common';
import type { ErrorRequestHandler, Router } from 'express';
import type { z } from 'zod';
import { RateLimitError } from '../shifts/explainGitHubError';
import { identify, type Requester } from '../shifts/Requester';
import type { ShiftService } from '../shifts/ShiftService';
import type { StatusService } from '../views/StatusService';
import { describeApi } from './describeApi';
import { operations, type Operation } from './operations';

export interface RouterOptions {
  installation: Installation;
  status: StatusService;
  shifts: ShiftService;
  httpAuth: HttpAuthService;
  permissions: PermissionsService;
  userInfo: UserInfoService;
}

/** A request that has been validated. `environment` and `app` are empty where its path has none. */
interface Call<Op extends Operation> {
  environment: string;
  app: string;
  query: z.output<Op['query']>;
  body: z.output<Op['body']>;
  requester(): Promise<Requester>;
}

const addRetryAfter: ErrorRequestHandler = (
  error,
  _request,
  response,
  next,
) => {
  if (error instanceof RateLimitError) {
    response.setHeader('Retry-After', error.retryAfterSeconds);
  }
  next(error);
};

/** Connects each operation to the service that answers it. */
export function createRouter(options: RouterOptions): Router {
  const { installation, status, shifts, httpAuth } = options;
  // The router's own types need a description that is a literal. Ours are checked by `handle`.
  const router = createValidatedOpenApiRouter(
    describeApi() as never,
  ) as unknown as Router;

  function handle<Op extends Operation>(
    operation: Op,
    answer: (call: Call<Op>) => Promise<z.output<Op['reply']>>,
  ) {
    router[operation.method](
      operation.path.replace(/{(\w+)}/g, ':$1'),
      async (request, response) => {
        // Asked for here as well, in case the host has turned the default policy off.
        const credentials = await httpAuth.credentials(request, {
          allow: ['user', 'service'],
        });
        const call = {
          environment: request.params.env ?? '',
          app: request.params.app ?? '',
          query: operation.query?.parse(request.query),
          body: operation.body?.parse(request.body),
          requester: () => identify(credentials, options),
        } as Call<Op>;
        response.json(await answer(call));
      },
    );
  }

  handle(operations.getInstallation, async () => installation);
  handle(operations.getViewer, async ({ requester }) =>
    status.viewer(await requester()),
  );
  handle(operations.getOverview, async ({ app, requester }) =>
    status.overview(app, await requester()),
  );
  handle(operations.listApps, ({ environment }) => status.apps(environment));
  handle(operations.listCallers, ({ environment, query }) =>
    status.callers(environment, query),
  );
  handle(operations.getApp, async ({ environment, app, requester }) =>
    status.app(environment, app, await requester()),
  );
  handle(operations.getHistory, ({ environment, app, query }) =>
    status.history(environment, app, query.range),
  );
  handle(
    operations.previewShift,
    async ({ environment, app, query, requester }) =>
      shifts.preview(await requester(), { environment, app }, query.weight),
  );
  handle(operations.shift, async ({ environment, app, body, requester }) =>
    shifts.shift(await requester(), { environment, app }, body),
  );

  return router.use(addRetryAfter);
}
