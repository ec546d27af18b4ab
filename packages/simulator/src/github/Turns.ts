import { AsyncLocalStorage } from 'node:async_hooks';

/** Runs work one piece at a time. Work that already has its turn may ask again. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private readonly inTurn = new AsyncLocalStorage<boolean>();

  take<T>(work: () => Promise<T>): Promise<T> {
    if (this.inTurn.getStore()) {
      return work();
    }
    const result = this.last.then(() => this.inTurn.run(true, work));
    this.last = result.catch(() => {});
    return result;
  }

  /** Runs others' code, so that whatever it starts waits for a turn of its own. */
  outside(work: () => void): void {
    this.inTurn.run(false, work);
  }
}
