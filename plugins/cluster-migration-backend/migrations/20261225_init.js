// Times are milliseconds since the epoch, which SQLite and PostgreSQL compare alike.

/** @param {import('knex').Knex} knex */
exports.up = async function up(knex) {
  await knex.schema.createTable('leases', table => {
    table.comment(
      'Who runs the collector, and who is opening a pull request. Disposable.',
    );
    table.string('name').primary();
    table.string('holder').notNullable();
    table.bigInteger('expires_at').notNullable();
  });

  await knex.schema.createTable('snapshots', table => {
    table.comment('The latest facts about each environment. Disposable.');
    table.string('environment').primary();
    table.bigInteger('version').notNullable();
    table.integer('format').notNullable();
    table.text('content').notNullable();
  });

  await knex.schema.createTable('samples', table => {
    table.comment('Figures over time, thinned as they age.');
    table.string('environment').notNullable();
    table.string('app').notNullable();
    table.bigInteger('at').notNullable();
    table.integer('seconds').notNullable();
    table.double('desired');
    for (const cluster of ['old', 'new']) {
      for (const figure of [
        'applied',
        'requests',
        'observed',
        'responses',
        'error_rate',
        'latency_ms',
      ]) {
        table.double(`${cluster}_${figure}`);
      }
    }
    table.primary(['environment', 'app', 'at']);
    table.index(['at', 'seconds']);
  });

  await knex.schema.createTable('events', table => {
    table.comment('What happened to each app. Permanent.');
    table.increments('id');
    table.string('environment').notNullable();
    table.string('app').notNullable();
    table.bigInteger('at').notNullable();
    table.string('type').notNullable();
    table.string('cluster');
    table
      .double('from_weight')
      .comment('Null where a weight was seen for the first time.');
    table.double('to_weight');
    table.text('actor');
    table.index(['environment', 'app', 'at']);
  });

  await knex.schema.createTable('calls', table => {
    table.comment('Which workload has called which anchor. Permanent.');
    const key = ['environment', 'app', 'cluster', 'namespace', 'kind', 'name'];
    key.forEach(column => table.string(column).notNullable());
    table.bigInteger('first_seen').notNullable();
    table.bigInteger('last_seen').notNullable();
    table.primary(key);
  });

  await knex.schema.createTable('observed_periods', table => {
    table.comment('When callers were looked for without a break. Permanent.');
    table.string('environment').notNullable();
    table.string('cluster').notNullable();
    table.bigInteger('start_at').notNullable();
    table.bigInteger('end_at').notNullable();
    table.primary(['environment', 'cluster', 'start_at']);
  });

  await knex.schema.createTable('shifts', table => {
    table.comment(
      'Pull requests opened for a shift, and how far each came. Permanent.',
    );
    table.increments('id');
    table.string('environment').notNullable();
    table.string('app').notNullable();
    table.integer('from_weight').notNullable();
    table.integer('to_weight').notNullable();
    table.text('requested_by').notNullable();
    table.integer('pull_request_number').notNullable();
    table.text('pull_request_url').notNullable().unique();
    table.string('state').notNullable();
    table.bigInteger('opened_at').notNullable();
    for (const step of [
      'merged',
      'applied_in_old',
      'applied_in_new',
      'observed',
    ]) {
      table.bigInteger(`${step}_at`);
    }
    table.index(['environment', 'app']);
    table.index(['state']);
  });
};

/** @param {import('knex').Knex} knex */
exports.down = async function down(knex) {
  for (const table of [
    'shifts',
    'observed_periods',
    'calls',
    'events',
    'samples',
    'snapshots',
    'leases',
  ]) {
    await knex.schema.dropTable(table);
  }
};
