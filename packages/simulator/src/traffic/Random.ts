import {
  randomBinomial,
  randomGamma,
  randomLcg,
  randomPoisson,
} from 'd3-random';

/** Seeded draws. Each takes about the same time however many requests it stands for. */
export class Random {
  readonly #binomial: typeof randomBinomial;
  readonly #gamma: typeof randomGamma;
  readonly #poisson: typeof randomPoisson;

  constructor(seed: number) {
    const source = randomLcg(seed);
    this.#binomial = randomBinomial.source(source);
    this.#gamma = randomGamma.source(source);
    this.#poisson = randomPoisson.source(source);
  }

  /** How many requests arrive when `mean` are expected. */
  arrivals(mean: number): number {
    return mean > 0 ? this.#poisson(mean)() : 0;
  }

  /** How many of `count` requests something befalls that has this chance for each. */
  some(count: number, chance: number): number {
    return count > 0 ? this.#binomial(count, chance)() : 0;
  }

  /** Sends each of `count` requests to one place, chosen by weight. */
  share(count: number, weights: readonly number[]): number[] {
    let left = count;
    let weightLeft = weights.reduce((sum, weight) => sum + weight, 0);
    return weights.map(weight => {
      const taken = weight > 0 ? this.some(left, weight / weightLeft) : 0;
      left -= taken;
      weightLeft -= weight;
      return taken;
    });
  }

  /** The total time of `count` responses, each skewed around `mean`. */
  duration(count: number, mean: number): number {
    const shape = 3;
    return count > 0 ? this.#gamma(count * shape, mean / shape)() : 0;
  }
}
