import { NotFoundError } from '@backstage/errors';
import type {
  AppDetail,
  AppHistory,
  AppList,
  AppOverview,
  AppStatus,
  CallerCoverage,
  CallerList,
  HistoryRange,
  Viewer,
} from '@cluster-migration/backstage-plugin-common';
import type { Settings } from '@cluster-migration/collector';
import {
  isAmong,
  platformGroupOf,
  type Evaluation,
} from '@cluster-migration/core';
import type { Requester } from '../api/Requester';
import type { Store } from '../database/Store';
import { authorizeShift } from '../shifts/authorizeShift';
import { AppLists } from './AppLists';
import type { EnvironmentViews } from './EnvironmentViews';
import { PerView } from './PerView';

const HOUR = 3_600;
const DAY = 24 * HOUR;

/** How far back each range goes, and the shortest interval in it. Both are in seconds. */
const RANGES: Record<HistoryRange, { length: number; interval?: number }> = {
  '1h': { length: HOUR },
  '24h': { length: DAY },
  '7d': { length: 7 * DAY, interval: HOUR },
  '30d': { length: 30 * DAY, interval: HOUR },
  '1y': { length: 365 * DAY, interval: DAY },
};

/** Answers every question that changes nothing, from the database alone. */
export class StatusService {
  private readonly lists = new Map<string, AppLists>();

  private readonly allCallers = new PerView(view =>
    this.listCallers(
      view,
      view.status.apps.map(({ name }) => name),
    ),
  );

  constructor(
    private readonly settings: Settings,
    private readonly store: Store,
    private readonly views: EnvironmentViews,
  ) {}

  async viewer({ ownershipRefs }: Requester): Promise<Viewer> {
    const directories = (await this.views.all()).map(
      ({ directory }) => directory,
    );
    return {
      teams: [
        ...new Set(
          directories.flatMap(directory => directory.teamsOf(ownershipRefs)),
        ),
      ].sort(),
      platform: directories.some(({ registry }) =>
        isAmong(platformGroupOf(registry, this.settings.alerts), ownershipRefs),
      ),
    };
  }

  async apps(environment: string, since?: string): Promise<AppList> {
    const { status } = await this.views.get(environment);
    const lists = this.lists.get(environment) ?? new AppLists();
    this.lists.set(environment, lists);
    return lists.get(status, since);
  }

  async app(
    environment: string,
    name: string,
    requester: Requester,
  ): Promise<AppDetail> {
    const view = await this.views.get(environment);
    const app = view.app(name);
    if (!app) {
      throw new NotFoundError(`There is no app "${name}" in ${environment}.`);
    }
    return this.detail(view, app, requester);
  }

  async overview(name: string, requester: Requester): Promise<AppOverview> {
    const details = (await this.views.all()).flatMap(view => {
      const app = view.app(name);
      return app ? [this.detail(view, app, requester)] : [];
    });
    if (details.length === 0) {
      throw new NotFoundError(`There is no app "${name}" in any environment.`);
    }
    return { name, environments: await Promise.all(details) };
  }

  /** An app that has left the registry keeps its history. */
  async history(
    environment: string,
    app: string,
    range: HistoryRange,
  ): Promise<AppHistory> {
    const view = await this.views.get(environment);
    const { length, interval } = RANGES[range];
    const since = Date.now() - length * 1000;
    const points = await this.store.samples.read(
      environment,
      app,
      since,
      interval,
    );
    if (points.length === 0 && !view.app(app)) {
      throw new NotFoundError(`There is no app "${app}" in ${environment}.`);
    }
    return {
      points,
      events: await this.store.events.read(environment, app, since),
      audit: await this.store.audit.read(environment, app, since),
    };
  }

  async callers(
    environment: string,
    { app, team }: { app?: string; team?: string },
  ): Promise<CallerList> {
    const view = await this.views.get(environment);
    // An empty list for a misspelt name would read as "nobody calls it".
    if (app !== undefined && !view.app(app)) {
      throw new NotFoundError(`There is no app "${app}" in ${environment}.`);
    }
    const list = await (app === undefined
      ? this.allCallers.get(view)
      : this.listCallers(view, [app]));
    return team === undefined
      ? list
      : { ...list, callers: list.callers.filter(it => it.team === team) };
  }

  async coverage(environment: string): Promise<CallerCoverage> {
    const periodSeconds = this.settings.callerMemory;
    const observedSeconds = await this.store.ledger.observedSecondsSince(
      environment,
      Date.now() - periodSeconds * 1000,
    );
    return { periodSeconds, observedSeconds };
  }

  private async listCallers(
    view: Evaluation,
    apps: string[],
  ): Promise<CallerList> {
    const { environment } = view.status;
    return {
      environment,
      coverage: await this.coverage(environment),
      callers: apps.flatMap(view.callersOf),
    };
  }

  private async detail(
    view: Evaluation,
    app: AppStatus,
    requester: Requester,
  ): Promise<AppDetail> {
    const { apps: _, ...context } = view.status;
    const { environment } = context;
    const access = authorizeShift(
      this.settings,
      requester,
      { environment, app: app.name },
      view.directory.registry,
    );
    const desired = view.directory.registration(app.name)?.desired;
    const weight = desired?.state === 'weight' ? desired.weight : 0;
    return {
      ...app,
      ...context,
      unchecked: view.uncheckedOf(app.name),
      callers: view.callersOf(app.name),
      callerSplits: view.callerSplitsOf(app.name),
      callerCoverage: await this.coverage(environment),
      dependencies: view.dependenciesOf(app.name),
      shift: (await this.store.shifts.latest(environment, app.name)) ?? null,
      rollbackTo:
        weight > 0
          ? ((await this.store.events.latestDesiredBelow(
              environment,
              app.name,
              weight,
            )) ?? 0)
          : null,
      shiftAccess:
        access instanceof Error
          ? { allowed: false, reason: access.message }
          : { allowed: true },
    };
  }
}
