import { inspect } from 'node:util';

/** What has to be stopped, in the reverse of the order in which it was started. */
export class Cleanups {
  readonly #stops: (() => Promise<void>)[] = [];
  #finished?: Promise<void>;

  add(stop: () => Promise<void>): void {
    this.#stops.unshift(stop);
  }

  /** Runs each once, however often it is called. One that fails does not keep the rest from running. */
  run(): Promise<void> {
    this.#finished ??= this.#runAll();
    return this.#finished;
  }

  async #runAll(): Promise<void> {
    for (const stop of this.#stops) {
      await stop().catch(error => process.stderr.write(`${inspect(error)}\n`));
    }
  }
}
