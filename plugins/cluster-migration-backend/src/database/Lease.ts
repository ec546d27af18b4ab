import { pause } from '@cluster-migration/collector';
import { randomUUID } from 'node:crypto';
import { writeLong, type LongWrite } from './LongWrite';
import type { Store } from './Store';

export interface LeaseOptions {
  name: string;
  /** How long a holder that has died keeps others waiting. */
  ttlMs: number;
  /** How often to ask while another holds it. */
  retryMs: number;
}

const RENEWALS_PER_TTL = 4;

/** A lease that is held, and renews itself until it is released or lost. */
export class Lease {
  private readonly ended = new AbortController();
  private readonly renewing: Promise<void>;

  /** Waits for the lease. Undefined if `giveUp` aborts first. */
  static async acquire(
    store: Store,
    options: LeaseOptions,
    giveUp: AbortSignal,
  ): Promise<Lease | undefined> {
    while (!giveUp.aborted) {
      const lease = await Lease.tryAcquire(store, options);
      if (lease) {
        return lease;
      }
      await pause(options.retryMs, giveUp);
    }
    return undefined;
  }

  /** Undefined if another holds the lease. */
  static async tryAcquire(
    store: Store,
    options: LeaseOptions,
  ): Promise<Lease | undefined> {
    const holder = randomUUID();
    return (await store.leases.acquire(options.name, holder, options.ttlMs))
      ? new Lease(store, options, holder)
      : undefined;
  }

  private constructor(
    private readonly store: Store,
    private readonly options: LeaseOptions,
    private readonly holder: string,
  ) {
    this.renewing = this.keepRenewing();
  }

  /** Aborts when the lease is released or lost. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  /** Runs a transaction that commits only under this lease, so a holder that stalled cannot undo its successor's work. */
  transaction<T>(work: (store: Store) => Promise<T>): Promise<T> {
    return this.store.transaction(async store => {
      if (!(await this.renew(store))) {
        throw new Error(
          `Another replica has taken the lease ${this.options.name}.`,
        );
      }
      return work(store);
    });
  }

  /** Runs a long write, each of whose transactions is such a one. */
  longWrite<T>(
    work: (write: LongWrite) => Promise<T>,
    meanwhile?: () => Promise<void>,
  ): Promise<T> {
    return writeLong(part => this.transaction(part), work, meanwhile);
  }

  /** Never rejects: a lease that cannot be released lapses. */
  async release(): Promise<void> {
    this.ended.abort();
    await this.renewing;
    await this.store.leases
      .release(this.options.name, this.holder)
      .catch(() => {});
  }

  private renew({ leases }: Store): Promise<boolean> {
    return leases.renew(this.options.name, this.holder, this.options.ttlMs);
  }

  private async keepRenewing(): Promise<void> {
    do {
      await pause(this.options.ttlMs / RENEWALS_PER_TTL, this.signal);
    } while (
      !this.signal.aborted &&
      (await this.renew(this.store).catch(() => false))
    );
    this.ended.abort();
  }
}
