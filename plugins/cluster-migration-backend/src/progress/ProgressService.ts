import type { Progress } from '@cluster-migration/backstage-plugin-common';
import { inSlices } from '@cluster-migration/collector';
import {
  findStalled,
  forecastProgress,
  outlookOf,
  summarize,
  whyStalledUnknown,
  type Evaluation,
  type Time,
} from '@cluster-migration/core';
import type { FeatureContext } from '../Feature';
import { PerView } from '../views/PerView';
import { isOver } from './advanceRebuild';
import { Waits } from './Waits';

/** Puts the latest snapshot beside the stored days, once for each version. */
export class ProgressService {
  private readonly waits: Waits;
  private readonly assembled = new PerView((view, now) =>
    this.assemble(view, now),
  );

  constructor(
    private readonly context: Pick<
      FeatureContext,
      'settings' | 'store' | 'views'
    >,
  ) {
    this.waits = new Waits(context);
  }

  /** @throws NotFoundError if there is no such environment. */
  async get(environment: string): Promise<Progress> {
    return this.assembled.get(await this.context.views.get(environment));
  }

  private async assemble(evaluation: Evaluation, now: Time): Promise<Progress> {
    const { settings, store } = this.context;
    const { deadline, ignoreServices, stalledAfter } = settings.progress;
    const { environment, collectedAt, sources, apps } = evaluation.status;
    const stored = await store.progress.totals(environment);
    const rebuild = await store.progress.recall(environment, 'rebuild');
    const previous = await store.progress.recall(environment, 'tracks');
    const summary = await inSlices(
      summarize(evaluation, previous, { ignoreServices, now }),
    );
    const { total, teams, tracks, share, unregistered, oldWorkloads } = summary;

    const earlier = stored.filter(({ date }) => date < total.date);
    const forecast = forecastProgress(
      earlier,
      total,
      Math.ceil(settings.retirement.minimumQuiet / 86_400),
    );
    const before = now - stalledAfter * 1000;
    const stalled = findStalled(
      apps,
      { tracks, earlier: rebuild?.steps },
      before,
    );
    const stalledOf = Map.groupBy(stalled, ({ app }) => app.team);
    const explain = (hasStarted: boolean) =>
      this.waits.explain(
        evaluation,
        stalled.filter(it => it.hasStarted === hasStarted),
      );

    return {
      environment,
      collectedAt,
      sources,
      now: total,
      days: summary.knowsApps ? [...earlier, total] : earlier,
      rebuilding:
        settings.progress.rebuild.enabled && rebuild && !isOver(rebuild)
          ? { error: rebuild.failure?.message }
          : undefined,
      teams: teams.map(it => ({
        ...it,
        stalled: stalledOf.get(it.team)?.length ?? 0,
      })),
      share,
      callerMemorySeconds: settings.callerMemory,
      unregistered,
      oldWorkloads,
      stalled: {
        afterSeconds: stalledAfter,
        gap: whyStalledUnknown(summary, earlier, before),
        started: await explain(true),
        notStarted: await explain(false),
      },
      forecast,
      deadline: deadline
        ? { date: deadline, outlook: outlookOf(forecast, deadline, total) }
        : null,
    };
  }
}
