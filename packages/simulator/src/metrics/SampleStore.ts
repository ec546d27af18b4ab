import type { Time } from '@cluster-migration/core';
import { Samples } from './Samples';
import type { Series } from './Series';

/** Keeps what was scraped from one cluster, where the demo has no Prometheus. */
export class SampleStore {
  readonly #byName = new Map<string, Map<Series, Samples>>();

  append(series: Series, time: Time, value: number): void {
    const family = this.#byName.get(series.name) ?? new Map<Series, Samples>();
    let samples = family.get(series);
    if (!samples) {
      samples = new Samples();
      this.#byName.set(series.name, family.set(series, samples));
    }
    samples.append(time, value);
  }

  /** Every series of one name. */
  family(name: string): ReadonlyMap<Series, Samples> {
    return this.#byName.get(name) ?? new Map();
  }

  dropBefore(time: Time): void {
    for (const family of this.#byName.values()) {
      for (const [series, samples] of family) {
        samples.dropBefore(time);
        if (samples.isEmpty) {
          family.delete(series);
        }
      }
    }
  }
}
