import type { Time } from '@cluster-migration/core';
import { callersIn } from '../estate/callersIn';
import {
  SIDES,
  type App,
  type Environment,
  type Estate,
  type Side,
} from '../estate/Estate';
import type { Routing } from '../linkerd/Routing';
import type { Sidecar } from '../linkerd/Sidecar';
import type { Counter } from '../metrics/Series';
import { answer } from './answer';
import { CallerPods } from './CallerPods';
import { dailyRhythm } from './dailyRhythm';
import { planCalls, type LiveClusters, type PlannedCall } from './planCalls';
import type { Random } from './Random';

/** Makes one environment's calls, and counts them in the callers' sidecars. */
export class Traffic {
  readonly #apps: Map<string, App>;
  readonly #scale: number;
  readonly #random: Random;
  readonly #pods: Record<Side, CallerPods[]>;
  readonly #plans = new Map<CallerPods, PlannedCall[]>();
  #plannedFor?: Record<Side, Routing>;

  constructor(estate: Estate, environment: Environment, random: Random) {
    const podsIn = (side: Side) =>
      callersIn(estate, side).map(caller => new CallerPods(caller));
    this.#apps = new Map(estate.apps.map(app => [app.name, app]));
    this.#scale = environment.traffic;
    this.#random = random;
    this.#pods = { old: podsIn('old'), new: podsIn('new') };
  }

  /** Every counter that a scrape of one cluster would find now. */
  counters(side: Side): Counter[] {
    return this.#pods[side]
      .flatMap(pods => pods.sidecars)
      .flatMap(sidecar => sidecar.counters);
  }

  /** Replaces every pod, so that counters start again from nothing. */
  restartPods(): void {
    SIDES.forEach(side => this.#pods[side].forEach(pods => pods.restart()));
  }

  /** Plays the time between `from` and `to`, during which the clusters stay as they are. */
  run(live: LiveClusters, from: Time, to: Time): void {
    if (SIDES.some(side => live[side].routing !== this.#plannedFor?.[side])) {
      this.#plan(live);
    }
    const rhythm = dailyRhythm(from, to);
    for (const side of SIDES) {
      for (const pods of this.#pods[side]) {
        const seconds = pods.advance(live[side].objects, from, to);
        const isBatch = pods.caller.runSeconds !== undefined;
        const load =
          (seconds * this.#scale * (isBatch ? 1 : rhythm)) /
          pods.sidecars.length;
        for (const sidecar of pods.sidecars) {
          this.#plans
            .get(pods)
            ?.forEach(call =>
              this.#send(
                this.#random.arrivals(load * call.rate),
                call,
                sidecar,
              ),
            );
        }
      }
    }
  }

  #plan(live: LiveClusters): void {
    for (const side of SIDES) {
      for (const pods of this.#pods[side]) {
        this.#plans.set(pods, planCalls(pods.caller, side, this.#apps, live));
      }
    }
    this.#plannedFor = { old: live.old.routing, new: live.new.routing };
  }

  #send(
    count: number,
    { destinations, weights }: PlannedCall,
    sidecar: Sidecar,
  ): void {
    if (count === 0) {
      return;
    }
    const counts = this.#random.share(count, weights);
    destinations.forEach(({ backend, server }, index) => {
      const { responses, seconds } = answer(
        counts[index] ?? 0,
        backend,
        server,
        this.#random,
      );
      sidecar.record(backend, responses, seconds);
    });
  }
}
