import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store } from './Store';

/** How long a long write keeps others from the database, or from its lease, before it gives way. */
const STRETCH_MS = 100;

type Transact = <T>(work: (store: Store) => Promise<T>) => Promise<T>;

/** Work that may be too long for one transaction. What is stored of it must be harmless without the rest. */
export interface LongWrite {
  /** Gives way, and then stores something whole or not at all. */
  step: Transact;
  /** Gives up the event loop. If a stretch is over, it also commits the steps so far. */
  giveWay(): Promise<void>;
}

/** A long write that is all part of one transaction, which nobody waits for. */
export function within(transaction: Store): LongWrite {
  return {
    step: work => nextTurn().then(() => work(transaction)),
    giveWay: () => nextTurn(),
  };
}

/** Begins a transaction that stays open until it is told how to end. */
async function begin(transact: Transact) {
  const begun = Promise.withResolvers<Store>();
  const outcome = Promise.withResolvers<void>();
  const ended = transact(store => {
    begun.resolve(store);
    return outcome.promise;
  });
  ended.catch(begun.reject);
  return {
    store: await begun.promise,
    commit() {
      outcome.resolve();
      return ended;
    },
    rollBack(cause: unknown) {
      outcome.reject(cause);
      return ended.catch(() => {});
    },
  };
}

/**
 * Runs a long write in as many transactions as it takes. One that turns out short has only one.
 *
 * @param meanwhile - Called after each stretch, while no transaction is open.
 */
export async function writeLong<T>(
  transact: Transact,
  work: (write: LongWrite) => Promise<T>,
  meanwhile?: () => Promise<void>,
): Promise<T> {
  let open: Awaited<ReturnType<typeof begin>> | undefined;
  let stretchEnd = performance.now() + STRETCH_MS;

  async function giveWay() {
    await nextTurn();
    if (performance.now() >= stretchEnd) {
      await open?.commit();
      open = undefined;
      await meanwhile?.();
      stretchEnd = performance.now() + STRETCH_MS;
    }
  }

  const step: Transact = async part => {
    await giveWay();
    if (!open) {
      open = await begin(transact);
      // Waiting for others is no part of a stretch.
      stretchEnd = performance.now() + STRETCH_MS;
    }
    return part(open.store);
  };

  try {
    const result = await work({ step, giveWay });
    await open?.commit();
    return result;
  } catch (error) {
    await open?.rollBack(error);
    throw error;
  }
}
