import { pause } from '@cluster-migration/collector';
import { z } from 'zod';
import { NOT_FOUND, route } from '../api/Route';
import { callerList } from '../api/schemas/callers';
import { appHistory, historyRange } from '../api/schemas/history';
import {
  appDetail,
  appOverview,
  installation,
  viewer,
} from '../api/schemas/overview';
import { appList } from '../api/schemas/status';
import type { Feature, FeatureContext, Job } from '../Feature';
import { StatusService } from './StatusService';

const thinSamples: Job = {
  everyMs: 10 * 60_000,
  async run({ lease, signal }) {
    while (
      !signal.aborted &&
      (await lease.transaction(({ samples }) => samples.thinOnce(Date.now())))
    ) {
      // SQLite answers without yielding, and other plugins share the event loop.
      await pause(0, signal);
    }
  },
};

/** Where every app stands, who calls it, and its history. */
export function statusFeature({
  settings,
  store,
  views,
  simulation,
}: FeatureContext): Feature {
  const status = new StatusService(settings, store, views);
  const routes = [
    route(
      {
        id: 'getInstallation',
        method: 'get',
        path: '/installation',
        summary: 'What is configured',
        reply: installation,
      },
      async () => ({
        environments: views.names.map(name => ({ name })),
        steps: settings.shift.steps,
        simulated: simulation !== undefined,
        simulatorUrl: simulation?.url,
      }),
    ),
    route(
      {
        id: 'getViewer',
        method: 'get',
        path: '/viewer',
        summary: 'The teams of the signed-in user',
        reply: viewer,
      },
      async ({ requester }) => status.viewer(await requester()),
    ),
    route(
      {
        id: 'getOverview',
        method: 'get',
        path: '/apps/{app}',
        summary: 'One app in every environment',
        reply: appOverview,
        errors: NOT_FOUND,
      },
      async ({ params, requester }) =>
        status.overview(params.app, await requester()),
    ),
    route(
      {
        id: 'listApps',
        method: 'get',
        path: '/environments/{env}/apps',
        summary: 'Desired, applied and observed for every app',
        query: z.object({
          since: z
            .string()
            .optional()
            .describe(
              "An earlier reply's `revision`, to get only the apps that have changed",
            ),
        }),
        reply: appList,
        shared: true,
        errors: NOT_FOUND,
      },
      ({ params, query }) => status.apps(params.env, query.since),
    ),
    route(
      {
        id: 'listCallers',
        method: 'get',
        path: '/environments/{env}/callers',
        summary:
          "Who still calls a legacy name, by the app called or by the caller's team",
        query: z.object({
          app: z.string().optional(),
          team: z.string().optional(),
        }),
        reply: callerList,
        shared: true,
        errors: NOT_FOUND,
      },
      ({ params, query }) => status.callers(params.env, query),
    ),
    route(
      {
        id: 'getApp',
        method: 'get',
        path: '/environments/{env}/apps/{app}',
        summary: 'One app, with its callers, dependencies and latest shift',
        reply: appDetail,
        errors: NOT_FOUND,
      },
      async ({ params, requester }) =>
        status.app(params.env, params.app, await requester()),
    ),
    route(
      {
        id: 'getHistory',
        method: 'get',
        path: '/environments/{env}/apps/{app}/history',
        summary: "One app's figures and events over time",
        query: z.object({ range: historyRange.default('24h') }),
        reply: appHistory,
        errors: NOT_FOUND,
      },
      ({ params, query }) =>
        status.history(params.env, params.app, query.range),
    ),
  ];
  return { routes, jobs: [thinSamples] };
}
