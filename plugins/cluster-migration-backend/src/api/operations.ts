import { z } from 'zod';
import * as schemas from './schemas';

export interface Operation {
  method: 'get' | 'post';
  path: string;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  reply: z.ZodType;
  /** By status, beyond the 400 and 401 that any operation can give. */
  errors?: Record<number, string>;
}

const NOT_FOUND = { 404: 'There is no such environment or app.' };

const SHIFT_ERRORS = {
  ...NOT_FOUND,
  403: 'The requester lacks the permission, or is in neither the owning team nor the platform group.',
  409: 'The weight is the same, the file has changed, a rollback is open, or the branch holds foreign commits.',
  429: "GitHub's rate limit is used up. See Retry-After.",
  503: 'GitHub is unreachable, or refused the request.',
};

const APP = '/environments/{env}/apps/{app}';

/** The HTTP API, by operation id. The OpenAPI description and the router are both made from it. */
export const operations = {
  getInstallation: {
    method: 'get',
    path: '/installation',
    summary: 'What is configured',
    reply: schemas.installation,
  },
  getViewer: {
    method: 'get',
    path: '/viewer',
    summary: 'The teams of the signed-in user',
    reply: schemas.viewer,
  },
  getOverview: {
    method: 'get',
    path: '/apps/{app}',
    summary: 'One app in every environment',
    reply: schemas.appOverview,
    errors: NOT_FOUND,
  },
  listApps: {
    method: 'get',
    path: '/environments/{env}/apps',
    summary: 'Desired, applied and observed for every app',
    reply: schemas.environmentStatus,
    errors: NOT_FOUND,
  },
  listCallers: {
    method: 'get',
    path: '/environments/{env}/callers',
    summary:
      "Who still calls a legacy name, by the app called or by the caller's team",
    query: z.object({
      app: z.string().optional(),
      team: z.string().optional(),
    }),
    reply: schemas.callerList,
    errors: NOT_FOUND,
  },
  getApp: {
    method: 'get',
    path: APP,
    summary: 'One app, with its callers, dependencies and latest shift',
    reply: schemas.appDetail,
    errors: NOT_FOUND,
  },
  getHistory: {
    method: 'get',
    path: `${APP}/history`,
    summary: "One app's figures and events over time",
    query: z.object({ range: schemas.historyRange.default('24h') }),
    reply: schemas.appHistory,
    errors: NOT_FOUND,
  },
  previewShift: {
    method: 'get',
    path: `${APP}/shifts/preview`,
    summary: 'What a shift would change',
    query: z.object({ weight: z.coerce.number().pipe(schemas.weight) }),
    reply: schemas.shiftPreview,
    errors: SHIFT_ERRORS,
  },
  shift: {
    method: 'post',
    path: `${APP}/shifts`,
    summary: 'Open or update the pull request that changes the weight',
    body: schemas.shiftRequest,
    reply: schemas.shiftResult,
    errors: SHIFT_ERRORS,
  },
} as const satisfies Record<string, Operation>;
