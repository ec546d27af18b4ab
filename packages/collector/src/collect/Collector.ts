import {
  CLUSTERS,
  commitsInQuestion,
  known,
  mapFacts,
  perCluster,
  unavailable,
  type CommitsInQuestion,
  type EnvironmentFacts,
} from '@cluster-migration/core';
import { setMaxListeners } from 'node:events';
import { describeError } from '../describeError';
import { inSlices } from '../inSlices';
import type { CatalogReader, Clock, Readers } from '../readers';
import type { Settings } from '../settings';
import { CommitCache } from './CommitCache';
import type { Feed } from './Feed';
import { initialFacts } from './initialFacts';
import { keepIfEqual } from './keepIfEqual';
import { kubernetesFeeds } from './kubernetesFeeds';
import { metricsFeeds } from './metricsFeeds';
import { pollingFeed } from './pollingFeed';
import { readRegistries } from './readRegistries';

export interface CollectorOptions {
  settings: Settings;
  readers: Readers;
  clock?: Clock;
  /** What an earlier run knew. A source that is down from the start then still has last readings. */
  earlier?: readonly EnvironmentFacts[];
  /** How far back to look for callers, if not the window. */
  callerSeconds?: number;
}

/** Turns sources into facts. A change in one leaves the others' facts, and their age, as they are. */
export class Collector {
  private readonly environments: EnvironmentFacts[];
  private readonly feeds: { feed: Feed; affects: EnvironmentFacts[] }[] = [];
  /** Reads the commits that the other facts give reason to look at. */
  private readonly explainLags: () => Promise<void> = async () => {};
  private readonly active = new Map<string, readonly string[] | undefined>();
  private readonly clock: Clock;
  private readonly windowSeconds: number;

  constructor({
    settings,
    readers,
    clock = Date.now,
    earlier,
    callerSeconds,
  }: CollectorOptions) {
    this.clock = clock;
    this.windowSeconds = settings.window;
    this.environments = settings.environments.map(each =>
      initialFacts(
        each,
        readers,
        earlier?.find(({ environment }) => environment === each.name),
      ),
    );

    const { repository, catalog } = readers;
    const { refresh, window: windowSeconds } = settings;
    const currentWindow = () => ({ end: clock(), seconds: windowSeconds });
    const poll = (everySeconds: number, read: () => Promise<boolean>) =>
      this.feeds.push({
        feed: pollingFeed({ everySeconds, currentWindow, read }),
        affects: this.environments,
      });
    if (repository) {
      const commits = new CommitCache(repository);
      const inQuestion = new Map<string, CommitsInQuestion>();
      this.explainLags = async () => {
        const now = clock();
        const wanted = new Map<EnvironmentFacts, string[]>();
        for (const environment of settings.environments) {
          const { name } = environment;
          const rules = { ...settings, environment };
          const found = await inSlices(
            commitsInQuestion(
              this.facts(name),
              rules,
              now,
              inQuestion.get(name),
            ),
          );
          inQuestion.set(name, found);
          wanted.set(this.mutableFacts(name), found.commits);
        }
        await commits.update(wanted, now);
      };
      poll(refresh.repository, async () => {
        const answered = await readRegistries(
          repository,
          this.environments,
          clock,
        );
        await this.explainLags();
        return answered;
      });
    }
    if (catalog) {
      poll(refresh.catalog, () => this.readCatalog(catalog));
    }

    for (const facts of this.environments) {
      const own = perCluster(cluster =>
        readers.cluster(facts.environment, cluster),
      );
      const feeds = [
        ...CLUSTERS.flatMap(cluster =>
          kubernetesFeeds(
            own[cluster].kubernetes,
            cluster,
            facts.clusters[cluster],
            clock,
          ),
        ),
        ...metricsFeeds(
          perCluster(cluster => own[cluster].metrics),
          facts,
          {
            everySeconds: refresh.metrics,
            idleSeconds: refresh.idle,
            callerSeconds,
            beatFrom: clock(),
            clock,
            currentWindow,
            activeApps: () => this.active.get(facts.environment),
          },
        ),
      ];
      this.feeds.push(...feeds.map(feed => ({ feed, affects: [facts] })));
    }
  }

  /** While following, only these apps' metrics are read at every refresh. Undefined means all, as at first. */
  setActiveApps(
    environment: string,
    apps: readonly string[] | undefined,
  ): void {
    this.active.set(environment, apps);
  }

  /** An environment's facts as they are now. Later readings leave the result alone. */
  facts(environment: string): EnvironmentFacts {
    // Feeds replace facts and never change one, so it is enough to copy what holds them.
    return mapFacts(this.mutableFacts(environment), fact => fact);
  }

  /** Reads every source once. */
  async readOnce(seconds = this.windowSeconds): Promise<void> {
    const window = { end: this.clock(), seconds };
    await Promise.all(this.feeds.map(({ feed }) => feed.readOnce(window)));
    await this.explainLags();
  }

  /**
   * Watches and polls until `signal` aborts.
   *
   * @returns A promise for the moment when every source has answered or failed once.
   */
  async follow(
    changed: (environment: string) => void,
    signal: AbortSignal,
  ): Promise<void> {
    setMaxListeners(0, signal);
    await Promise.all(
      this.feeds.map(
        ({ feed, affects }) =>
          new Promise<void>(reported =>
            feed.follow(() => {
              reported();
              affects.forEach(({ environment }) => changed(environment));
            }, signal),
          ),
      ),
    );
  }

  private mutableFacts(environment: string): EnvironmentFacts {
    const facts = this.environments.find(
      each => each.environment === environment,
    );
    if (!facts) {
      throw new Error(
        `The collector does not read the environment ${environment}.`,
      );
    }
    return facts;
  }

  private async readCatalog(catalog: CatalogReader): Promise<boolean> {
    try {
      const entries = known(await catalog.read(), this.clock());
      this.environments.forEach(
        facts => (facts.catalog = keepIfEqual(facts.catalog, entries)),
      );
      return true;
    } catch (error) {
      const reason = `The catalog cannot be read: ${describeError(error)}`;
      this.environments.forEach(
        facts => (facts.catalog = unavailable(reason, facts.catalog)),
      );
      return false;
    }
  }
}
