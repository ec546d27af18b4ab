import { intervalAt } from '../database/SampleStore';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const T0 = Date.UTC(2026, 0, 1);

function statusWith({
  desired = 20,
  observed = null,
  requests = null,
  errorRate = null,
  responses = null,
}) {
  const cluster = { applied: desired, observed, requests };
  const side = { responses, errorRate, latencyMs: null };
  return {
    environment: 'prod',
    windowSeconds: 300,
    apps: [
      {
        name: 'orders',
        desired,
        old: cluster,
        new: cluster,
        sides: { old: side, new: side },
      },
    ],
  };
}

/** The history's samples and their thinning, on whichever database `getStore` and `getDb` share. */
// eslint-disable-next-line jest/no-export -- two suites run it
export function describeSampleStore(getStore, getDb) {
  describe('samples', () => {
    const write = (at, figures) =>
      getStore().samples.write(statusWith(figures), intervalAt(at, 300));
    const read = async () =>
      (await getStore().samples.read('prod', 'orders', 0)).map(
        ({ at, seconds, desired, observed, sides }) => [
          Date.parse(at) - T0,
          seconds,
          desired,
          observed.old,
          sides.new.errorRate,
          sides.new.responses,
        ],
      );
    const thin = async now => {
      while (
        await getStore().transaction(({ samples }) => samples.thinOnce(now))
      );
    };

    it('keep a figure that an outage later in the interval hides', async () => {
      await write(T0, { observed: 19, requests: 100 });
      await write(T0 + MINUTE, { desired: 50 });
      expect(await read()).toEqual([[0, 300, 50, 19, null, null]]);
    });

    it('thin to hours and then to days, weighted by count, with unknown left unknown', async () => {
      await write(T0, {
        desired: 10,
        observed: 10,
        requests: 100,
        errorRate: 0,
        responses: 10,
      });
      await write(T0 + 5 * MINUTE, {
        desired: 50,
        observed: 50,
        requests: 300,
        errorRate: 10,
        responses: 90,
      });
      await write(T0 + 10 * MINUTE, { desired: null });
      await write(T0 + HOUR, { desired: 90 });

      await thin(T0 + 2 * DAY + 30 * MINUTE);
      expect(await read()).toHaveLength(4);
      expect(
        await getStore().samples.read('prod', 'orders', 0, 3600),
      ).toMatchObject([
        { seconds: 3600, observed: { old: 40 } },
        { seconds: 3600, desired: 90 },
      ]);
      await thin(T0 + 2 * DAY + HOUR);
      expect(await read()).toEqual([
        [0, 3600, 50, 40, 9, 100],
        [HOUR, 300, 90, null, null, null],
      ]);
      await thin(T0 + 31 * DAY);
      expect(await read()).toEqual([[0, 86_400, 90, 40, 9, 100]]);
    });

    it('thin some apps at a time, and lose no count of any environment or length', async () => {
      const status = statusWith({ responses: 300 });
      const apps = Array.from({ length: 60 }, (_, index) => ({
        ...status.apps[0],
        name: `app-${index}`,
      }));
      for (const environment of ['prod', 'test']) {
        for (const [at, seconds] of [
          [T0, 300],
          [T0 + 5 * MINUTE, 60],
          [T0 + 6 * HOUR, 21_600],
        ]) {
          await getStore().samples.write(
            { ...status, environment, apps },
            { at, seconds },
          );
        }
      }

      await getStore().transaction(({ samples }) =>
        samples.thinOnce(T0 + 31 * DAY),
      );
      const merged = await getDb()('samples').where({ seconds: 3600 });
      expect(merged.length).toBeGreaterThan(0);
      expect(merged.length).toBeLessThan(apps.length);
      await thin(T0 + 31 * DAY);
      expect(
        await getDb()('samples').select('seconds', 'new_responses'),
      ).toEqual(Array(120).fill({ seconds: 86_400, new_responses: 21_960 }));
    });
  });
}
