import type { Shift } from '@cluster-migration/backstage-plugin-common';
import type { Knex } from 'knex';
import { toIso, type StoredTime } from './rows';

/** A shift with the app that it is for. */
export interface AppShift {
  environment: string;
  app: string;
  shift: Shift;
}

interface ShiftRow {
  id: number;
  environment: string;
  app: string;
  from_weight: number;
  to_weight: number;
  requested_by: string;
  pull_request_number: number;
  pull_request_url: string;
  state: Shift['state'];
  opened_at: StoredTime;
  merged_at: StoredTime | null;
  applied_in_old_at: StoredTime | null;
  applied_in_new_at: StoredTime | null;
  observed_at: StoredTime | null;
}

function fromRow(row: ShiftRow): AppShift {
  const step = (time: StoredTime | null) =>
    time === null ? null : toIso(time);
  return {
    environment: row.environment,
    app: row.app,
    shift: {
      from: row.from_weight,
      to: row.to_weight,
      requestedBy: row.requested_by,
      pullRequest: {
        url: row.pull_request_url,
        number: row.pull_request_number,
      },
      state: row.state,
      steps: {
        opened: toIso(row.opened_at),
        merged: step(row.merged_at),
        appliedInOld: step(row.applied_in_old_at),
        appliedInNew: step(row.applied_in_new_at),
        observed: step(row.observed_at),
      },
    },
  };
}

function progressColumns({ state, steps }: Shift) {
  const step = (time: string | null) =>
    time === null ? null : Date.parse(time);
  return {
    state,
    merged_at: step(steps.merged),
    applied_in_old_at: step(steps.appliedInOld),
    applied_in_new_at: step(steps.appliedInNew),
    observed_at: step(steps.observed),
  };
}

/** The shifts asked for through the plugin, one for each pull request. */
export class ShiftStore {
  constructor(private readonly db: Knex) {}

  /** Records a request. One that updated a pull request replaces the earlier one, which lives on as an event. */
  async put({ environment, app, shift }: AppShift): Promise<void> {
    await this.rows()
      .insert({
        environment,
        app,
        from_weight: shift.from,
        to_weight: shift.to,
        requested_by: shift.requestedBy,
        pull_request_number: shift.pullRequest.number,
        pull_request_url: shift.pullRequest.url,
        opened_at: Date.parse(shift.steps.opened),
        ...progressColumns(shift),
      })
      .onConflict('pull_request_url')
      .merge();
  }

  /** Saves how far a shift has come, and nothing else of it. */
  async saveProgress(shift: Shift): Promise<void> {
    await this.rows()
      .where({ pull_request_url: shift.pullRequest.url })
      .update(progressColumns(shift));
  }

  async latest(environment: string, app: string): Promise<Shift | undefined> {
    const row = await this.rows()
      .where({ environment, app })
      .orderBy('id', 'desc')
      .first();
    return row && fromRow(row).shift;
  }

  async inState(state: Shift['state']): Promise<AppShift[]> {
    return (await this.rows().where({ state }).orderBy('id')).map(fromRow);
  }

  private rows() {
    return this.db<ShiftRow>('shifts');
  }
}
