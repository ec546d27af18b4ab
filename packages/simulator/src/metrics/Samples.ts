import type { QueryWindow, Time } from '@cluster-migration/core';
import { sortedIndex, sortedLastIndex } from 'lodash';
import { SECOND } from '../durations';

/** What was scraped of one counter, oldest first. A window includes both of its ends. */
export class Samples {
  readonly #times: Time[] = [];
  readonly #values: number[] = [];

  get isEmpty(): boolean {
    return this.#times.length === 0;
  }

  append(time: Time, value: number): void {
    this.#times.push(time);
    this.#values.push(value);
  }

  dropBefore(time: Time): void {
    const count = sortedIndex(this.#times, time);
    this.#times.splice(0, count);
    this.#values.splice(0, count);
  }

  /** The highest value in the window, if it has a sample. */
  max(window: QueryWindow): number | undefined {
    const { values } = this.#within(window);
    return values.length > 0 ? Math.max(...values) : undefined;
  }

  /**
   * How much it grew in the window, if that has two samples. As in Prometheus, a fall is a restart
   * from 0, and the growth is carried on to the window's edges unless the series ended short of them.
   */
  increase(window: QueryWindow): number | undefined {
    const { times, values, start } = this.#within(window);
    const [firstTime, lastTime, firstValue] = [
      times[0],
      times.at(-1),
      values[0],
    ];
    if (
      firstTime === undefined ||
      lastTime === undefined ||
      firstValue === undefined ||
      firstTime === lastTime
    ) {
      return undefined;
    }
    let growth = 0;
    let previous = firstValue;
    for (const value of values) {
      growth += value >= previous ? value - previous : value;
      previous = value;
    }

    const covered = lastTime - firstTime;
    const spacing = covered / (times.length - 1);
    const reach = (gap: number) => (gap < spacing * 1.1 ? gap : spacing / 2);
    const sinceZero = growth > 0 ? (covered * firstValue) / growth : Infinity;
    const beyond =
      reach(Math.min(firstTime - start, sinceZero)) +
      reach(window.end - lastTime);
    return growth * (1 + beyond / covered);
  }

  #within({ end, seconds }: QueryWindow) {
    const start = end - seconds * SECOND;
    const from = sortedIndex(this.#times, start);
    const to = sortedLastIndex(this.#times, end);
    return {
      start,
      times: this.#times.slice(from, to),
      values: this.#values.slice(from, to),
    };
  }
}
