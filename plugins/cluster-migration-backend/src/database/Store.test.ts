import { knex } from 'knex';
import { describeStore } from '../__testUtils__/describeStore';

// test/lab runs the same on PostgreSQL.
describe('the store on SQLite', () => {
  describeStore(() =>
    knex({
      client: 'better-sqlite3',
      connection: { filename: ':memory:' },
      useNullAsDefault: true,
    }),
  );
});
