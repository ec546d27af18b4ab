import { setTimeout as sleep } from 'node:timers/promises';
import { smallEstate, weightsOf } from '../__testUtils__/smallWorld';
import { startGitHub } from '../github';
import { HTTP_ROUTES } from '../kubernetes/kinds';
import { startHostedWorld } from './startHostedWorld';

const WEIGHTS = 'overlays/prod/teams/back/weights.yaml';

describe('startHostedWorld', () => {
  let github;
  beforeAll(async () => (github = await startGitHub()));
  afterAll(() => github.stop());

  it('makes dated commits, and delivers later ones on the main branch only', async () => {
    const { repository } = github;
    const onError = jest.fn();
    const estate = smallEstate({ orders: [['2d', 10]] });
    const world = await startHostedWorld(repository, {
      estate,
      startedAt: Date.now(),
      seed: 1,
      onError,
    });
    await world.advanceTo(Date.now());

    expect(
      await repository.git.readCommit(await repository.head()),
    ).toMatchObject({
      sha: world.head.sha,
      message: 'Shift orders to 10% in prod',
      committer: { date: new Date(world.head.time) },
    });
    expect(await repository.readFiles()).toEqual(
      Object.fromEntries(world.head.files),
    );

    await repository.commit({
      branch: 'draft',
      message: 'Draft',
      files: { [WEIGHTS]: 'orders: { weight: 90 }' },
    });
    const sha = await repository.commit({
      message: 'Shift',
      files: { [WEIGHTS]: 'orders: { weight: 50 }' },
    });
    const heads = new Set();
    while (world.head.sha !== sha) {
      heads.add(world.head.sha);
      await sleep(10);
      await world.advanceTo(Date.now());
    }
    await world.advanceTo(Date.now() + 10_000);

    const route = world
      .environment('prod')
      .clusters.new.objects.get(HTTP_ROUTES[0], {
        namespace: 'default',
        name: 'orders-migration',
      });
    expect(weightsOf(route)).toEqual({ orders: 50, 'orders-to-old': 50 });
    expect(heads.size).toBe(1);
    expect(onError).not.toHaveBeenCalled();
  }, 60_000);
});
