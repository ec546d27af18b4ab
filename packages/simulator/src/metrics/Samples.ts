import type { QueryWindow, Time } from '@cluster-migration/core';
import { SECOND } from '../durations';

interface Sample {
  time: Time;
  value: number;
}

/** What was scraped of one counter, oldest first. A window includes both of its ends. */
export class Samples {
  readonly #samples: Sample[] = [];

  get isEmpty(): boolean {
    return this.#samples.length === 0;
  }

  append(time: Time, value: number): void {
    this.#samples.push({ time, value });
  }

  dropBefore(time: Time): void {
    while (this.#samples[0] && this.#samples[0].time < time) {
      this.#samples.shift();
    }
  }

  hasAnyIn({ end, seconds }: QueryWindow): boolean {
    return this.#samples.some(
      ({ time }) => time <= end && time >= end - seconds * SECOND,
    );
  }

  /** The highest value in the window, if it has a sample. */
  max(window: QueryWindow): number | undefined {
    const values = this.#within(window).map(({ value }) => value);
    return values.length > 0 ? Math.max(...values) : undefined;
  }

  /**
   * How much it grew in the window, if that has two samples. As in Prometheus, a fall is a restart
   * from 0, and the growth is carried on to the window's edges unless the series ended short of them.
   */
  increase(window: QueryWindow): number | undefined {
    const samples = this.#within(window);
    const [first, last] = [samples[0], samples.at(-1)];
    if (!first || !last || first === last) {
      return undefined;
    }
    let growth = 0;
    let previous = first.value;
    for (const { value } of samples) {
      growth += value >= previous ? value - previous : value;
      previous = value;
    }

    const covered = last.time - first.time;
    const spacing = covered / (samples.length - 1);
    const reach = (gap: number) => (gap < spacing * 1.1 ? gap : spacing / 2);
    const sinceStart = first.time - (window.end - window.seconds * SECOND);
    const sinceZero = growth > 0 ? (covered * first.value) / growth : Infinity;
    const beyond =
      reach(Math.min(sinceStart, sinceZero)) + reach(window.end - last.time);
    return growth * (1 + beyond / covered);
  }

  /** Searches from the newest sample, since windows are recent. */
  #within({ end, seconds }: QueryWindow): Sample[] {
    const after = this.#samples.findLastIndex(
      ({ time }) => time < end - seconds * SECOND,
    );
    const last = this.#samples.findLastIndex(({ time }) => time <= end);
    return this.#samples.slice(after + 1, last + 1);
  }
}
