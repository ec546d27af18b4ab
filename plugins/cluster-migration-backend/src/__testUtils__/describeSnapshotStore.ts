import { Store } from '../database/Store';

// eslint-disable-next-line jest/no-export -- two suites run it
export function describeSnapshotStore(getDb) {
  let db;
  let store;
  beforeEach(() => {
    db = getDb();
    store = new Store(db);
  });

  it('versions snapshots, and ignores one in another format', async () => {
    const snapshot = collectedAt => ({
      collectedAt,
      facts: { environment: 'prod' },
      calls: [],
    });
    expect([
      await store.snapshots.write(snapshot(1)),
      await store.snapshots.write(snapshot(2)),
    ]).toEqual([1, 2]);
    expect(await store.snapshots.read('prod')).toEqual(snapshot(2));

    await db('snapshots').update({ format: 0 });
    expect(await store.snapshots.read('prod')).toBeUndefined();
    expect(await store.snapshots.write(snapshot(3))).toBe(3);
    expect(await store.snapshots.read('prod')).toEqual(snapshot(3));
  });

  it('reads baselines that were stored in the frame, and writes them apart and once', async () => {
    const baselines = { orders: { updatedAt: 1 } };
    const snapshot = { facts: { environment: 'prod' }, calls: [], baselines };
    const content = JSON.stringify(snapshot);
    await db('snapshots').insert({
      environment: 'prod',
      version: 1,
      format: 4,
      content,
    });
    const first = await store.snapshots.read('prod');
    expect(first).toEqual(snapshot);

    await store.snapshots.write(snapshot);
    const parts = await db('snapshot_parts');
    expect(parts).toMatchObject([{ content: JSON.stringify(baselines) }]);
    await store.snapshots.write({ ...snapshot, collectedAt: 2 });
    expect(await db('snapshot_parts')).toEqual(parts);
    expect(await store.snapshots.read('prod', first)).toEqual({
      ...snapshot,
      collectedAt: 2,
    });
  });

  describe("a snapshot's lists", () => {
    const metrics = [{ count: 1 }, { count: [2] }];
    const withRoutes = (routes, environment = 'prod') => ({
      facts: { environment, old: { routes, metrics }, new: { metrics } },
      calls: [],
    });
    const rows = () =>
      db('snapshot_parts').where({ environment: 'prod' }).orderBy('content');

    it('are written and read only where they have changed', async () => {
      await store.snapshots.write(withRoutes([10]));
      await store.snapshots.write(withRoutes([10], 'test'));
      const [first, before] = [
        await store.snapshots.read('prod'),
        await rows(),
      ];
      await store.snapshots.write(withRoutes([50]));

      const after = await rows();
      expect(after).toHaveLength(2);
      expect(after).toContainEqual(
        before.find(({ content }) => content.includes('count')),
      );
      const second = await store.snapshots.read('prod', first);
      expect(second).toEqual(withRoutes([50]));
      expect(second.facts.old.metrics).toBe(first.facts.old.metrics);
      expect(await store.snapshots.read('test')).toEqual(
        withRoutes([10], 'test'),
      );
    });

    it('may be written ahead, and outlast a snapshot that keeps them', async () => {
      const next = withRoutes([50]);
      await store.snapshots.write(withRoutes([10]));
      for (const [id, part] of await store.snapshots.missingParts(next)) {
        await store.snapshots.writePart('prod', id, part);
      }
      await store.snapshots.write(withRoutes([20]), { keepParts: true });

      expect(await store.snapshots.read('prod')).toEqual(withRoutes([20]));
      expect((await store.snapshots.missingParts(next)).size).toBe(0);
      await store.snapshots.write(next);
      expect(await rows()).toHaveLength(2);
    });

    it('are of one version, though another is written during the reading', async () => {
      await store.snapshots.write(withRoutes([10]));
      const frame = await store.snapshots.frame('prod');
      await store.snapshots.write(withRoutes([50]));
      jest.spyOn(store.snapshots, 'frame').mockResolvedValueOnce(frame);

      expect(await store.snapshots.read('prod')).toEqual(withRoutes([50]));
    });

    it('leave no snapshot if one is lost, until the next is written', async () => {
      const snapshot = withRoutes([10]);
      await store.snapshots.write(snapshot);
      await db('snapshot_parts').where({ content: '[10]' }).delete();
      expect(await store.snapshots.read('prod')).toBeUndefined();

      await store.snapshots.write(snapshot);
      expect(await store.snapshots.read('prod')).toEqual(snapshot);
    });
  });
}
