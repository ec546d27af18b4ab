import { Lease } from '../database/Lease';
import { eventually } from './startPlugin';

const HOUR = 3_600_000;

/** Who may collect, on whichever database `getStore` and `getDb` share. */
// eslint-disable-next-line jest/no-export -- two suites run it
export function describeLeases(getStore, getDb) {
  describe('leases', () => {
    const options = { name: 'collector', ttlMs: HOUR, retryMs: 10 };
    const patiently = new AbortController().signal;

    it('go to one of many, and to the next when released', async () => {
      const holders = ['a', 'b', 'c', 'd'];
      const won = await Promise.all(
        holders.map(holder =>
          getStore().leases.acquire('collector', holder, HOUR),
        ),
      );
      expect(won.filter(Boolean)).toHaveLength(1);

      await getStore().leases.release('collector', 'someone else');
      expect(await getStore().leases.acquire('collector', 'e', HOUR)).toBe(
        false,
      );
      await getStore().leases.release('collector', holders[won.indexOf(true)]);
      expect(await getStore().leases.acquire('collector', 'e', HOUR)).toBe(
        true,
      );
    });

    it('lapse when the holder has died', async () => {
      await getStore().leases.acquire('collector', 'dead', 50);
      const lease = await Lease.acquire(getStore(), options, patiently);

      expect(await getStore().leases.renew('collector', 'dead', HOUR)).toBe(
        false,
      );
      await lease.release();
    });

    it('stop a holder that was replaced, and refuse its writes', async () => {
      const lease = await Lease.acquire(
        getStore(),
        { ...options, ttlMs: 200 },
        patiently,
      );
      await getDb()('leases').update({ holder: 'successor' });

      await expect(
        lease.transaction(({ snapshots }) =>
          snapshots.write({ facts: { environment: 'prod' } }),
        ),
      ).rejects.toThrow(/taken the lease/);
      expect(await getStore().snapshots.version('prod')).toBe(0);
      await eventually(() => expect(lease.signal.aborted).toBe(true));
      await lease.release();
      expect(await getDb()('leases').select('holder')).toEqual([
        { holder: 'successor' },
      ]);
    });
  });

  describe('a long write', () => {
    let lease;
    let time;
    const writeNext = ({ snapshots }) =>
      snapshots.write({ facts: { environment: 'prod' } });
    const committed = () => getStore().snapshots.version('prod');
    beforeEach(async () => {
      lease = await Lease.tryAcquire(getStore(), { name: 'any', ttlMs: HOUR });
      time = 0;
      jest.spyOn(performance, 'now').mockImplementation(() => time);
    });
    afterEach(() => {
      performance.now.mockRestore();
      return lease.release();
    });

    /** Two quick steps, a slow one, and then `last`. */
    const writeFour = (last, meanwhile?) =>
      lease.longWrite(async ({ step }) => {
        await step(writeNext);
        await step(writeNext);
        await step(store => writeNext(store).then(() => (time += 1000)));
        return step(last);
      }, meanwhile);

    it('commits only once it has taken a while, and lets others write then', async () => {
      const others = [];
      const meanwhile = async () =>
        others.push(await lease.transaction(writeNext));

      expect(await writeFour(writeNext, meanwhile)).toBe(5);
      expect(others).toEqual([4]);
      expect(await committed()).toBe(5);
    });

    it('undoes the step that fails, and keeps what it had committed', async () => {
      const fail = store =>
        writeNext(store).then(() => Promise.reject(new Error('Disk full')));

      await expect(writeFour(fail)).rejects.toThrow('Disk full');
      expect(await committed()).toBe(3);
    });

    it('goes no further once the lease is taken', async () => {
      const takeOver = () => getDb()('leases').update({ holder: 'successor' });

      await expect(writeFour(writeNext, takeOver)).rejects.toThrow(
        /taken the lease/,
      );
      expect(await committed()).toBe(3);
    });
  });
}
