import {
  lastReading,
  meshOf,
  notMeasured,
  QUERY_NAMES,
  unavailable,
  valueOf,
  type ClusterFacts,
  type QueryName,
  type QueryWindow,
  type Time,
} from '@cluster-migration/core';
import { describeError } from '../describeError';
import type { Clock, MetricsReader } from '../readers';
import { readQuery } from './readQuery';
import { RENEWED_QUERIES, renewQuery } from './renewQuery';
import { Rota, type RotaOptions } from './Rota';

/** Callers change slowly and cost most to ask for. Each read reaches back to the last, so none is missed. */
const CALLER_READS_PER_WINDOW = 5;

/** A store that fails sooner may only have refused a long list of names. */
const REFUSAL_MS = 5_000;

export interface MetricsSchedule extends RotaOptions {
  /** How far back to look for callers, if not the window. */
  callerSeconds?: number;
  clock: Clock;
}

/**
 * Keeps one cluster's metrics in `facts`, with a fixed number of queries whatever the number of apps.
 * A sweep asks everything about all apps. The refreshes between two renew what the rota says is due.
 */
export class MetricsPoller {
  private readonly rota: Rota;
  /** When every app's split was last read. */
  private splitAt: Time = -Infinity;
  /** When the active apps' details were, and which apps those were unless all. */
  private details: { at: Time; apps?: Set<string> } = { at: -Infinity };

  constructor(
    private readonly reader: MetricsReader,
    private readonly facts: ClusterFacts,
    private readonly schedule: MetricsSchedule,
  ) {
    this.rota = new Rota(schedule);
  }

  /** @param active - Without it, every app is. */
  async refresh(
    window: QueryWindow,
    active: readonly string[] | undefined,
  ): Promise<void> {
    const { facts, rota } = this;
    const needsSweep =
      facts.requests.state !== 'known' ||
      rota.isSweepDue(facts.requests.asOf, window) ||
      QUERY_NAMES.some(name => facts[name].state === 'unavailable');
    if (active && !needsSweep && (await this.renew(window, active))) {
      return;
    }

    const { callers, callerRequests } = facts;
    const restMs =
      (window.seconds / CALLER_READS_PER_WINDOW -
        this.schedule.everySeconds / 2) *
      1000;
    await this.sweep(window, {
      skipCallers:
        callers.state === 'known' &&
        callerRequests.state === 'known' &&
        !callerRequests.value.renewals &&
        window.end - callers.asOf < restMs,
      callerSeconds: rota.secondsBackTo(
        lastReading(callers)?.asOf ?? window.end,
        window,
      ),
    });
  }

  async sweep(
    window: QueryWindow,
    { skipCallers = false, callerSeconds = window.seconds } = {},
  ): Promise<void> {
    const { reader, facts, schedule } = this;
    const source = { reader, mesh: meshOf(facts) };
    const requests = readQuery(source, 'requests', window, facts.requests);
    const read = async <Name extends QueryName>(name: Name, over = window) =>
      readQuery(source, name, over, facts[name] as never, requests);

    const readTraffic = async () => {
      const [counted, responses, latency, plaintext, arrivals, retries] =
        await Promise.all([
          requests,
          read('responses'),
          read('latency'),
          read('plaintext'),
          read('arrivals'),
          read('retries'),
        ]);
      const hasRequests = valueOf(counted)?.rows.some(({ count }) => count > 0);
      const dropped = hasRequests && valueOf(responses)?.rows.length === 0;
      facts.requests = counted;
      facts.responses = dropped
        ? notMeasured(
            'Prometheus has requests to the anchors, but not their statuses.',
          )
        : responses;
      Object.assign(facts, { latency, retries, plaintext, arrivals });
    };
    const readCallers = async () => {
      const seconds = schedule.callerSeconds ?? callerSeconds;
      [facts.callers, facts.callerRequests] = await Promise.all([
        read('callers', { ...window, seconds }),
        read('callerRequests'),
      ]);
    };
    // The longest replies come first, and are parsed while Prometheus works on the rest.
    await Promise.all([skipCallers || readCallers(), readTraffic()]);
    this.splitAt = window.end;
    this.details = { at: window.end };
  }

  /** Resolves to false if it takes a sweep to know what is the case. */
  private async renew(window: QueryWindow, active: readonly string[]) {
    const { reader, facts, rota, details } = this;
    const withSplits = rota.isSplitDue(this.splitAt, window);
    const withDetails =
      rota.areDetailsDue(details.at, window) ||
      active.some(app => details.apps?.has(app) === false);
    try {
      const renewed = await Promise.all(
        RENEWED_QUERIES.filter(name => withDetails || name === 'requests').map(
          async name => {
            const anchors =
              name === 'requests' && withSplits ? undefined : active;
            const previous = facts[name] as never;
            const fact = await renewQuery(
              reader,
              name,
              window,
              previous,
              anchors,
            );
            return [name, fact] as const;
          },
        ),
      );
      if (renewed.some(([, fact]) => !fact)) {
        return false;
      }
      Object.assign(facts, Object.fromEntries(renewed));
      if (withSplits) {
        this.splitAt = window.end;
      }
      if (withDetails) {
        this.details = { at: window.end, apps: new Set(active) };
      }
      return true;
    } catch (error) {
      if (this.schedule.clock() - window.end < REFUSAL_MS) {
        return false;
      }
      for (const name of QUERY_NAMES) {
        facts[name] = unavailable(describeError(error), facts[name] as never);
      }
      return true;
    }
  }
}
