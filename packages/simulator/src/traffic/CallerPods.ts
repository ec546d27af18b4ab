import type { Time } from '@cluster-migration/core';
import { Cron } from 'croner';
import { range } from 'lodash';
import { SECOND } from '../durations';
import type { Caller } from '../estate/callersIn';
import { CRON_JOB, type CronJob, type Workload } from '../kubernetes/kinds';
import type { ObjectIndex } from '../kubernetes/ObjectIndex';
import { cronJobRunLabels, replicaLabels } from '../linkerd/podLabels';
import { Sidecar } from '../linkerd/Sidecar';

/** The pods of one caller in one cluster, which follow its live workload. */
export class CallerPods {
  readonly caller: Caller;
  /** Those that a scrape would find now. */
  sidecars: Sidecar[] = [];
  #run?: { dueAt: Time; endsAt: Time };
  #next?: { schedule: string; cron: Cron; dueAt: Time };

  constructor(caller: Caller) {
    this.caller = caller;
  }

  restart(): void {
    this.sidecars = [];
    this.#run = undefined;
  }

  /** Starts and ends pods up to `to`. Returns for how many seconds since `from` they were running. */
  advance(objects: ObjectIndex, from: Time, to: Time): number {
    const { workload, runSeconds } = this.caller;
    if (runSeconds !== undefined) {
      return this.#advanceRuns(
        objects.get(CRON_JOB, workload.metadata),
        runSeconds,
        from,
        to,
      );
    }
    const live = objects.get<Workload>(workload, workload.metadata);
    this.sidecars = range(live ? (live.spec?.replicas ?? 1) : 0).map(
      index =>
        this.sidecars[index] ?? new Sidecar(replicaLabels(workload, index)),
    );
    return (to - from) / SECOND;
  }

  /** Of several runs within one step, only the last is played: no scrape would have met the others. */
  #advanceRuns(
    cronJob: CronJob | undefined,
    runSeconds: number,
    from: Time,
    to: Time,
  ): number {
    const dueAt = cronJob?.spec && this.#lastDue(cronJob.spec, from, to);
    if (dueAt !== undefined && !cronJob?.spec?.suspend) {
      this.#run = { dueAt, endsAt: dueAt + runSeconds * SECOND };
      this.sidecars = [
        new Sidecar(cronJobRunLabels(this.caller.workload, dueAt)),
      ];
    }
    if (!this.#run || this.#run.endsAt <= from) {
      this.sidecars = [];
      return 0;
    }
    return (
      (Math.min(this.#run.endsAt, to) - Math.max(this.#run.dueAt, from)) /
      SECOND
    );
  }

  /** The last time after `from` and before `to` at which the schedule fires. */
  #lastDue(
    { schedule, timeZone = 'Etc/UTC' }: NonNullable<CronJob['spec']>,
    from: Time,
    to: Time,
  ): Time | undefined {
    const after = (cron: Cron, time: Time) =>
      cron.nextRun(new Date(time))?.getTime() ?? Infinity;
    if (this.#next?.schedule !== schedule) {
      const cron = new Cron(
        schedule,
        timeZone === 'Etc/UTC' ? { utcOffset: 0 } : { timezone: timeZone },
      );
      this.#next = { schedule, cron, dueAt: after(cron, from) };
    }
    const { cron, dueAt } = this.#next;
    if (dueAt >= to) {
      return undefined;
    }
    const last = Math.max(
      dueAt,
      cron.previousRuns(1, new Date(to))[0]?.getTime() ?? dueAt,
    );
    this.#next.dueAt = after(cron, last);
    return last;
  }
}
