import {
  createWorld,
  smallEstate,
  STARTED_AT,
  totalFor,
} from '../__testUtils__/smallWorld';
import { replayPast } from './replayPast';

describe('replayPast', () => {
  const moments = [];
  let world;
  const requests = window =>
    world.readers('prod', 'old').metrics.query('requests', window);

  beforeAll(async () => {
    world = await createWorld(
      smallEstate({
        orders: [
          ['4d', 50],
          ['2d', 0],
        ],
      }),
    );
    for await (const { at, seconds } of replayPast(world, () => STARTED_AT)) {
      const rows = await requests({ end: at, seconds });
      moments.push({
        at,
        seconds,
        now: world.now,
        head: world.head,
        across: totalFor(rows, 'orders-to-new'),
        local: totalFor(rows, 'orders'),
      });
    }
  });

  it('covers the past without a gap, in aligned steps that shorten, up to now', () => {
    const whole = moments.slice(0, -1);

    expect([...new Set(whole.map(({ seconds }) => seconds))]).toEqual([
      21600, 7200, 3600, 300,
    ]);
    expect(
      whole.filter(({ at, seconds }) => at % (seconds * 1000) !== 0),
    ).toEqual([]);
    expect(
      moments.slice(1).map(({ at, seconds }) => at - seconds * 1000),
    ).toEqual(whole.map(({ at }) => at));
    expect(moments.at(-1)).toMatchObject({
      at: Date.parse('2026-03-04T10:02:07Z'),
      seconds: 127,
    });
  });

  it('has the world, and the head of the branch, at each moment when it yields', () => {
    expect(
      moments.filter(({ at, now, head }) => now !== at || head.time > at),
    ).toEqual([]);
    expect([...new Set(moments.map(({ head }) => head.message))]).toEqual([
      'Register every app at 0%',
      'Shift orders to 50% in prod',
      'Roll back orders to 0% in prod',
    ]);
  });

  it('counts each step whole, by the weights that were live in it', () => {
    const [shiftedAt, rolledBackAt] = [
      ...new Set(moments.map(({ head }) => head.time)),
    ].slice(1);
    const outside = moments.filter(
      ({ at }) => at < shiftedAt || at > rolledBackAt + 7200_000,
    );
    const inside = moments.filter(
      ({ at }) => at > shiftedAt + 7200_000 && at < rolledBackAt,
    );
    const lastDay = moments.filter(
      ({ at }) =>
        at > Date.parse('2026-03-03T10:00Z') &&
        at <= Date.parse('2026-03-04T10:00Z'),
    );

    expect(new Set(outside.map(({ across }) => across))).toEqual(new Set([0]));
    expect(
      new Set(
        inside.map(({ across, local }) =>
          Math.round((100 * across) / (across + local)),
        ),
      ),
    ).toEqual(new Set([50]));
    expect(
      lastDay.reduce((sum, { local }) => sum + local, 0) / 86_400,
    ).toBeCloseTo(1000, 0);
  });

  it('leaves a short window full', async () => {
    const perSecond = async seconds =>
      totalFor(await requests({ end: STARTED_AT, seconds }), 'orders') /
      seconds;

    expect((await perSecond(30)) / (await perSecond(120))).toBeCloseTo(1, 1);
  });
});
