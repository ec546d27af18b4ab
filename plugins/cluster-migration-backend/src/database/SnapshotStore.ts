import { eachInSlices } from '@cluster-migration/collector';
import type {
  Baselines,
  EnvironmentFacts,
  SeenCall,
  Time,
} from '@cluster-migration/core';
import type { Knex } from 'knex';
import { putTogether, takeApart, type Parts } from './parts';

/** Raise this when the shape of the facts changes. A snapshot in another format is ignored, and soon replaced. */
const FORMAT = 4;

/** What any replica needs in order to answer for one environment. */
export interface Snapshot {
  collectedAt: Time;
  facts: EnvironmentFacts;
  calls: SeenCall[];
  /** Those that the collector evaluated these facts with, so that every replica finds the same. */
  baselines: Baselines;
}

const partsOf = (snapshot: Snapshot) => takeApart(snapshot, snapshot.baselines);

/**
 * The latest snapshot of each environment. Versions only rise. Its lists and baselines are rows of their own, so
 * that one changed route does not have every metric written, sent and parsed again.
 */
export class SnapshotStore {
  constructor(private readonly db: Knex) {}

  /** The parts of a snapshot that are not stored yet. */
  async missingParts(snapshot: Snapshot): Promise<Parts> {
    const { environment } = snapshot.facts;
    const { parts } = partsOf(snapshot);
    for (const id of await this.parts().where({ environment }).pluck('id')) {
      parts.delete(id);
    }
    return parts;
  }

  /** No reader sees it until a snapshot refers to it. */
  async writePart(environment: string, id: string, part: object) {
    const content = JSON.stringify(part);
    await this.parts().insert({ environment, id, content });
  }

  /**
   * Resolves to the new version.
   *
   * @param keepParts - Spares the parts that it does not refer to, which may be the next snapshot's.
   */
  async write(snapshot: Snapshot, { keepParts = false } = {}): Promise<number> {
    const { environment } = snapshot.facts;
    const { frame, parts } = partsOf(snapshot);
    const missing = await this.missingParts(snapshot);
    for await (const [id, part] of eachInSlices(missing)) {
      await this.writePart(environment, id, part);
    }
    const [row] = await this.db('snapshots')
      .insert({ environment, version: 1, format: FORMAT, content: frame })
      .onConflict('environment')
      .merge({
        version: this.db.raw('snapshots.version + 1'),
        format: FORMAT,
        content: this.db.raw('excluded.content'),
      })
      .returning<{ version: number | string }[]>('version');
    if (!keepParts) {
      await this.parts()
        .where({ environment })
        .whereNotIn('id', [...parts.keys()])
        .delete();
    }
    return Number(row?.version);
  }

  /** 0 if there is no snapshot. */
  async version(environment: string): Promise<number> {
    const row = await this.db('snapshots')
      .where({ environment })
      .first<{ version: number | string } | undefined>('version');
    return Number(row?.version ?? 0);
  }

  /** @param earlier - What it has in common with this one is not read again. */
  async read(
    environment: string,
    earlier?: Snapshot,
  ): Promise<Snapshot | undefined> {
    const parts: Parts = earlier ? partsOf(earlier).parts : new Map();
    let frame = await this.frame(environment);
    while (frame) {
      const result = putTogether<Snapshot>(frame, parts);
      if ('document' in result) {
        return result.document;
      }
      const rows = await this.parts()
        .where({ environment })
        .whereIn('id', result.missing);
      for await (const { id, content } of eachInSlices(rows)) {
        parts.set(id, JSON.parse(content));
      }
      if (result.missing.some(id => !parts.has(id))) {
        // Either a later version has just replaced them, or they are lost.
        const latest = await this.frame(environment);
        frame = latest === frame ? undefined : latest;
      }
    }
    return undefined;
  }

  private async frame(environment: string): Promise<string | undefined> {
    const row = await this.db('snapshots')
      .where({ environment, format: FORMAT })
      .first<{ content: string } | undefined>('content');
    return row?.content;
  }

  private parts() {
    return this.db<{ environment: string; id: string; content: string }>(
      'snapshot_parts',
    );
  }
}
