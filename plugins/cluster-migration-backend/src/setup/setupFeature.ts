import { describeError, runDoctor } from '@cluster-migration/collector';
import { route } from '../api/Route';
import { setupReport } from '../api/schemas/setup';
import { toIso } from '../database/rows';
import type { Feature, FeatureContext, Term } from '../Feature';
import { SetupSchedule } from './SetupSchedule';

/** Runs `doctor` beside the collector and stores its report, so that viewers cause no upstream request. */
export function setupFeature({
  settings,
  config,
  store,
  views,
  readers,
  announce,
  logger,
  simulation,
}: FeatureContext): Feature {
  let schedules = new Map<string, SetupSchedule>();

  async function check(environment: string, { lease, signal }: Term) {
    if (!schedules.get(environment)?.take(Date.now())) {
      return;
    }
    const checks = await runDoctor({
      settings,
      config,
      readers,
      environment,
      readersOnly: simulation?.cluster !== undefined && !simulation.hasServers,
      signal,
    });
    if (signal.aborted) {
      return;
    }
    await lease.transaction(({ setup }) =>
      setup.write({ environment, checkedAt: toIso(Date.now()), checks }),
    );
    await announce({
      environment,
      version: await store.snapshots.version(environment),
    });
  }

  return {
    routes: [
      route(
        {
          id: 'getSetup',
          method: 'get',
          path: '/environments/{env}/setup',
          summary: 'What doctor last said about the set-up',
          reply: setupReport,
          errors: { 404: 'There is no such environment.' },
        },
        async ({ params: { env } }) => {
          await views.get(env);
          return store.setup.read(env);
        },
      ),
    ],
    createRecordStep() {
      schedules = new Map(
        views.names.map(name => [
          name,
          new SetupSchedule(settings.refresh.setup * 1000),
        ]),
      );
      return async ({ evaluation, active, now }) => {
        const { environment, sources } = evaluation.status;
        const isLarge = active !== undefined;
        schedules.get(environment)?.see(sources, now, isLarge);
      };
    },
    jobs: views.names.map(name => ({
      everyMs: 1_000,
      // A report that cannot be made is no reason to stop collecting.
      run: term =>
        check(name, term).catch(error =>
          logger.error(
            `The set-up of ${name} was not checked: ${describeError(error)}`,
          ),
        ),
    })),
  };
}
