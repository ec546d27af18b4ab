import type { Knex } from 'knex';
import { CallerLedger } from './CallerLedger';
import { EventStore } from './EventStore';
import { LeaseStore } from './LeaseStore';
import { SampleStore } from './SampleStore';
import { ShiftStore } from './ShiftStore';
import { SnapshotStore } from './SnapshotStore';

/** The plugin's database, or one transaction in it. */
export class Store {
  readonly leases: LeaseStore;
  readonly snapshots: SnapshotStore;
  readonly samples: SampleStore;
  readonly events: EventStore;
  readonly ledger: CallerLedger;
  readonly shifts: ShiftStore;

  constructor(private readonly db: Knex) {
    this.leases = new LeaseStore(db);
    this.snapshots = new SnapshotStore(db);
    this.samples = new SampleStore(db);
    this.events = new EventStore(db);
    this.ledger = new CallerLedger(db);
    this.shifts = new ShiftStore(db);
  }

  transaction<T>(work: (store: Store) => Promise<T>): Promise<T> {
    return this.db.transaction(transaction => work(new Store(transaction)));
  }
}
