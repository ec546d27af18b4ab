/* eslint-disable @backstage/no-forbidden-package-imports -- the backend's own test helpers, on another database */
import { describeStore } from '@cluster-migration/backstage-plugin-backend/src/__testUtils__/describeStore';
import { startPlugin } from '@cluster-migration/backstage-plugin-backend/src/__testUtils__/startPlugin';
import { weightsRepository } from '@cluster-migration/backstage-plugin-backend/src/__testUtils__/weightsRepository';
import { startGitHub } from '@cluster-migration/simulator';
import { knex } from 'knex';
import { eventually } from '../support';
import { startPostgres } from './__testUtils__/startPostgres';

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

describe('the store on PostgreSQL', () => {
  describeStore(() => knex({ client: 'pg', connection: postgres.connection }));
});

describe('two replicas on one PostgreSQL', () => {
  let github;
  let running = [];
  afterAll(async () => {
    await Promise.all(running.map(replica => replica.stop()));
    await github?.stop();
  });

  it('collect once, both serve, open one pull request, and hand over', async () => {
    github = await startGitHub();
    await github.repository.commit({
      files: weightsRepository,
      message: 'Start',
    });
    const database = { client: 'pg', connection: postgres.connection };
    const first = await startPlugin({ github, database });
    running = [first];
    await eventually(async () =>
      expect((await first.orders()).verdict).toBe('in-sync'),
    );
    const second = await startPlugin({ github, database });
    running = [first, second];

    first.estate.old.apply(30);
    await eventually(async () =>
      expect((await second.orders()).old.applied).toBe(30),
    );
    const replies = await Promise.all(
      running.map(replica => replica.shift({ weight: 50 })),
    );
    expect(replies.map(({ body }) => body.action).sort()).toEqual([
      'open',
      'reuse',
    ]);
    expect(github.repository.pulls.list()).toHaveLength(1);
    expect(second.estate.old.queries).toBe(0);

    running = [second];
    await first.stop();
    second.estate.old.apply(40);
    await eventually(async () =>
      expect((await second.orders()).old.applied).toBe(40),
    );
  });
});
