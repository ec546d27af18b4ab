import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import {
  describeError,
  listInventory,
  pause,
  presentAt,
  readChunks,
  type LedgerProgress,
} from '@cluster-migration/collector';
import {
  activeApps,
  indexCounted,
  valueOf,
  type LedgerState,
  type Time,
} from '@cluster-migration/core';
import { addAbortListener } from 'node:events';
import type { LongWrite } from '../database/LongWrite';
import { inBatches, inOrderOf } from '../database/rows';
import type { Store } from '../database/Store';
import type { FeatureContext, Job, Term } from '../Feature';

/** Only sightings this recent are taken back, so that a backfill rewrites nothing that is on record. */
const RECENT_MS = 3_600_000;

/** Resolves to undefined as soon as `signal` aborts: an upstream that hangs must not hold up a shutdown. */
async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal) {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  const listener = addAbortListener(signal, () => resolve(undefined));
  try {
    return await Promise.race([promise, work]);
  } finally {
    listener[Symbol.dispose]();
  }
}

/** Keeps one cluster's ledger up to the present, a chunk at a time, beside live collection. */
export class LedgerKeeper implements Job {
  readonly everyMs: number;
  /** When the last run began, if it read up to the present. */
  private readAt: Time | undefined;

  constructor(
    private readonly context: FeatureContext,
    private readonly key: { environment: string; cluster: Cluster },
  ) {
    const { retirement, refresh } = context.settings;
    this.everyMs = Math.min(retirement.resolution, 4 * refresh.metrics) * 1000;
  }

  async run(term: Term): Promise<void> {
    const { settings, store, readers } = this.context;
    const { key, readAt } = this;
    const { lease, signal } = term;
    this.readAt = undefined;
    if (readAt !== undefined && (await this.canWait(readAt))) {
      return;
    }
    const { kubernetes, ledger: reader } = readers.cluster(
      key.environment,
      key.cluster,
    );
    const now = Date.now();
    const listed = await store.ledger.evidence.read({
      ...key,
      part: 'inventory',
    });
    const inventory = await unlessAborted(
      listInventory(kubernetes, listed, now),
      signal,
    );
    if (!inventory) {
      return;
    }
    const cronJobs = valueOf(inventory.cronJobs);
    await lease.transaction(async ({ ledger: { evidence } }) => {
      await evidence.write({ ...key, part: 'inventory' }, inventory);
      if (cronJobs) {
        await evidence.write(
          { ...key, part: 'cronJobs' },
          cronJobs.map(({ namespace, name, longestGap }) => ({
            namespace,
            name,
            longestGap,
          })),
        );
      }
    });

    // A data plane without a ledger still has workloads to retire.
    if (!reader) {
      return;
    }
    const chunks = readChunks(await this.stored(), {
      ...{ cluster: key.cluster, reader, now },
      settings: settings.retirement,
      cronJobs,
    });
    while (!signal.aborted) {
      const next = await unlessAborted(
        chunks.next().catch(describeError),
        signal,
      );
      if (!next) {
        return;
      }
      if (typeof next === 'string' || next.done) {
        this.readAt = typeof next === 'string' ? undefined : now;
        await this.report(term, typeof next === 'string' ? next : undefined);
        return;
      }
      await lease.longWrite(it => this.save(it, next.value, now));
      // SQLite answers without yielding, and other plugins share the event loop.
      await pause(0, signal);
    }
  }

  /** Two steps cost no more to read than one, and three cost twice that. It matters where many apps are idle. */
  private async canWait(readAt: Time): Promise<boolean> {
    const { settings, views } = this.context;
    const [stepMs, now] = [settings.retirement.resolution * 1000, Date.now()];
    return (
      presentAt(now, stepMs) - presentAt(readAt, stepMs) < 2 * stepMs &&
      activeApps(await views.get(this.key.environment), now) !== undefined
    );
  }

  private async stored(): Promise<LedgerState | undefined> {
    const { evidence } = this.context.store.ledger;
    const ledger = await evidence.read({ ...this.key, part: 'ledger' });
    const memory = await evidence.read({ ...this.key, part: 'memory' });
    return ledger && memory && { ledger, memory };
  }

  /** The calls go first. If the rest is lost, the chunk is read again, and they are the same. */
  private async save(write: LongWrite, chunk: LedgerProgress, now: Time) {
    const { environment, cluster } = this.key;
    await inBatches(
      inOrderOf(chunk.calls, it => it.app),
      calls =>
        write.step(({ ledger }) =>
          ledger.confirm(environment, cluster, { calls, observed: [] }),
        ),
    );
    await write.step(store => this.advance(store, chunk, now));
  }

  private async advance(
    { ledger }: Store,
    { state, observed }: LedgerProgress,
    now: Time,
  ) {
    const { key } = this;
    const { window, retirement } = this.context.settings;
    await ledger.evidence.write({ ...key, part: 'ledger' }, state.ledger);
    await ledger.evidence.write({ ...key, part: 'memory' }, state.memory);
    await ledger.confirm(key.environment, key.cluster, { calls: [], observed });

    const lagMs = (window + 2 * retirement.resolution) * 1000;
    // Requests from before the history began are in its baselines, and so are never confirmed.
    const from = Math.max(
      now - RECENT_MS,
      (state.ledger.history?.start ?? now) + lagMs,
    );
    for (const { start, end } of observed.filter(it => it.end > from)) {
      const period = { start: Math.max(start, from), end, lagMs };
      await ledger.dropRefuted(
        key,
        period,
        indexCounted(state.memory, period.start),
      );
    }
  }

  private async report({ lease }: Term, message: string | undefined) {
    const { store, logger } = this.context;
    const key = { ...this.key, part: 'problem' as const };
    if (message !== (await store.ledger.evidence.read(key))?.message) {
      await lease.transaction(it => it.ledger.evidence.write(key, { message }));
      if (message) {
        logger.warn(
          `The ledger of ${key.environment}/${key.cluster} cannot read on, and will try again: ${message}`,
        );
      }
    }
  }
}
