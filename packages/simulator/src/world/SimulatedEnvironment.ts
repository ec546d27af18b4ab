import type { Time } from '@cluster-migration/core';
import {
  SIDES,
  type Environment,
  type Estate,
  type Side,
} from '../estate/Estate';
import { initialObjects } from '../estate/initialObjects';
import type { ArtifactRegistry } from '../flux/ArtifactRegistry';
import type { Random } from '../traffic/Random';
import { Traffic } from '../traffic/Traffic';
import { SimulatedCluster } from './SimulatedCluster';

interface Options {
  estate: Estate;
  environment: Environment;
  registry: ArtifactRegistry;
  random: Random;
  clock: () => Time;
}

/** A pair of clusters and the traffic in and between them. */
export class SimulatedEnvironment {
  readonly clusters: Record<Side, SimulatedCluster>;
  readonly traffic: Traffic;

  static async create(options: Options): Promise<SimulatedEnvironment> {
    const created = new SimulatedEnvironment(options);
    for (const side of SIDES) {
      for (const object of initialObjects(
        options.estate,
        options.environment,
        side,
      )) {
        await created.clusters[side].api.apply(object);
      }
    }
    return created;
  }

  private constructor({
    estate,
    environment,
    registry,
    random,
    clock,
  }: Options) {
    const cluster = (side: Side) =>
      new SimulatedCluster(environment.name, side, registry, clock);
    this.clusters = { old: cluster('old'), new: cluster('new') };
    this.traffic = new Traffic(estate, environment, random);
  }

  /** Plays the traffic of a period, and scrapes the counters at its end. */
  runTraffic(from: Time, to: Time): void {
    this.traffic.run(this.clusters, from, to);
    for (const side of SIDES) {
      const { samples } = this.clusters[side];
      for (const counter of this.traffic.counters(side)) {
        samples.append(counter, to, counter.value);
      }
    }
  }
}
