import { evaluate, finishSteps, SETTINGS, summarize } from './product.mjs';

const DAY = 86_400_000;
const CALLERS = 10;
const TEAM_SIZE = 10;
/** In days: how often each app is shifted, and has an alert. */
const [SHIFT_EVERY, ALERT_EVERY] = [60, 90];
/** The defaults, in days. */
const [ALERTS_KEPT, OUTBOX_KEPT] = [90, 45];

const PROSE = 'What happened, why, and what to do about it. '.repeat(8);
const ACTOR = 'user:default/someone';

/** Writes, a day at a time, all that grows besides samples, and counts what must be kept for good. */
export class Activity {
  written = { events: 0, audit_entries: 0, shifts: 0, progress_days: 0 };
  #callers = new Set();

  constructor(store, names, facts) {
    Object.assign(this, { store, names, facts });
    const evaluation = this.#evaluate([], 0);
    this.summary = finishSteps(
      summarize(evaluation, undefined, { ignoreServices: [], now: 0 }),
    );
  }

  /** By table, the rows that there should be. */
  get permanent() {
    const periods = 2 * this.written.progress_days;
    const calls = this.#callers.size;
    return { ...this.written, calls, observed_periods: periods };
  }

  writeDay(day, at) {
    const dueEvery = days =>
      this.names.filter((_, index) => index % days === day % days);
    return this.store.transaction(async store => {
      for (const app of dueEvery(SHIFT_EVERY)) {
        await this.#shift(store, app, at);
      }
      for (const app of dueEvery(ALERT_EVERY)) {
        await this.#alert(store, app, at);
      }
      await store.alerts.forgetResolvedBefore(at - ALERTS_KEPT * DAY);
      await store.outbox.forgetClosedBefore(at - OUTBOX_KEPT * DAY);
      await this.#call(store, day, at);
      await store.progress.putDay('prod', {
        total: {
          ...this.summary.total,
          date: new Date(at).toISOString().slice(0, 10),
        },
        teams: Array.from(
          { length: Math.ceil(this.names.length / TEAM_SIZE) },
          (_, index) => ({ ...this.summary.teams[0], team: `team-${index}` }),
        ),
      });
      this.written.progress_days += 1;
    });
  }

  /** What is only ever replaced. */
  async writeLatest(now) {
    const { store, facts } = this;
    const calls = await store.ledger.callsSince('prod', now - 31 * DAY);
    const baselines = this.#evaluate(calls, now).nextBaselines();
    await store.baselines.update('prod', {}, baselines);
    await store.progress.remember('prod', 'tracks', this.summary.tracks);
    await store.snapshots.write({ collectedAt: now, facts, calls, baselines });
  }

  #evaluate(calls, now) {
    const rules = { ...SETTINGS, environment: { old: {}, new: {} } };
    return evaluate({ facts: this.facts, calls, rules, now });
  }

  async #shift({ shifts, events, audit }, app, at) {
    const number = ++this.written.shifts;
    const url = `https://github.com/acme/migration/pull/${number}`;
    const [change, time] = [{ from: 20, to: 50 }, new Date(at).toISOString()];
    const pullRequest = { url, number };
    const steps = Object.fromEntries(
      ['opened', 'merged', 'appliedInOld', 'appliedInNew', 'observed'].map(
        step => [step, time],
      ),
    );
    const shift = { ...change, requestedBy: ACTOR, pullRequest, steps };
    await shifts.put({
      environment: 'prod',
      app,
      shift: { ...shift, state: 'live' },
    });
    const kinds = [
      { type: 'shift-requested' },
      { type: 'desired-changed' },
      { type: 'applied-changed', cluster: 'old' },
      { type: 'applied-changed', cluster: 'new' },
    ];
    await events.add(
      'prod',
      kinds.map(kind => ({ ...kind, ...change, app, at, actor: ACTOR })),
    );
    await audit.add('prod', [app], {
      ...{ at, type: 'gates-overridden', actor: ACTOR, pullRequest },
      ...{ summary: 'Raised the weight past a failed gate', reason: PROSE },
    });
    this.written.events += kinds.length;
    this.written.audit_entries += 1;
  }

  async #alert({ alerts, outbox }, app, at) {
    const cause = { code: 'flux-behind', severity: 'warning', message: PROSE };
    const { id } = await alerts.add('prod', {
      cause: { ...cause, apps: [app], teams: ['shop'] },
      resolvedAt: at,
    });
    await alerts.addEvents(id, [
      { type: 'fired', at },
      { type: 'resolved', at },
    ]);
    await outbox.add({ scope: `alert/${id}`, description: PROSE }, at);
    await outbox.close(await outbox.next(at));
  }

  /** Each month one of an app's callers takes a new name, and each day the observation is broken. */
  async #call({ ledger }, day, asOf) {
    for (const [half, cluster] of ['old', 'new'].entries()) {
      const rows = (day % 30 === 0 ? this.names : []).flatMap(anchor =>
        Array.from({ length: CALLERS / 2 }, (_, rank) => {
          const name = `caller-${half + rank === 0 ? `of-day-${day}` : rank}`;
          this.#callers.add(`${anchor}/${cluster}/${name}`);
          const caller = { namespace: 'default', kind: 'Deployment', name };
          return { anchor, caller };
        }),
      );
      await ledger.sight('prod', cluster, { value: rows, asOf });
      await ledger.observe('prod', cluster, { value: { seconds: 300 }, asOf });
    }
  }
}
