import type { Cluster } from '@cluster-migration/backstage-plugin-common';
import type {
  CronJob,
  Inventory,
  Ledger,
  LedgerMemory,
} from '@cluster-migration/core';
import type { Knex } from 'knex';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** What is kept of each cluster. They are apart so that a page view loads no counters. */
export interface EvidenceParts {
  ledger: Ledger;
  memory: LedgerMemory;
  inventory: Inventory;
  /** The inventory's CronJobs as last read, apart because each collection reads them. */
  cronJobs: Pick<CronJob, 'namespace' | 'name' | 'longestGap'>[];
  problem: { message?: string };
}

export interface EvidenceKey<Part extends keyof EvidenceParts> {
  environment: string;
  cluster: Cluster;
  part: Part;
}

/**
 * The evidence for retirement, as one document for each cluster and part. Versions only rise.
 * One can have megabytes, so its JSON and its trip to the database each get a turn of the event loop.
 */
export class EvidenceStore {
  constructor(private readonly db: Knex) {}

  async write<Part extends keyof EvidenceParts>(
    key: EvidenceKey<Part>,
    value: EvidenceParts[Part],
  ): Promise<void> {
    await nextTurn();
    const content = JSON.stringify(value);
    await nextTurn();
    await this.db('ledger_evidence')
      .insert({ ...key, version: 1, content })
      .onConflict(['environment', 'cluster', 'part'])
      .merge({
        version: this.db.raw('ledger_evidence.version + 1'),
        content: this.db.raw('excluded.content'),
      });
  }

  async read<Part extends keyof EvidenceParts>(
    key: EvidenceKey<Part>,
  ): Promise<EvidenceParts[Part] | undefined> {
    await nextTurn();
    const row = await this.db('ledger_evidence')
      .where(key)
      .first<{ content: string } | undefined>('content');
    await nextTurn();
    return row && JSON.parse(row.content);
  }

  /** Changes whenever anything about the environment is written. */
  async version(environment: string): Promise<number> {
    const [row] = await this.db('ledger_evidence')
      .where({ environment })
      .sum({ total: 'version' });
    return Number(row?.total ?? 0);
  }
}
