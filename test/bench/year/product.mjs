import { importSource } from '../importSource.mjs';

const BACKEND = '../../plugins/cluster-migration-backend/src';

export const {
  Collection,
  evaluate,
  finishSteps,
  HealthyEstate,
  readFixtures,
  SETTINGS,
  startPostgres,
  Store,
  summarize,
} = await importSource(`
  export { evaluate, finishSteps, summarize } from '@cluster-migration/core';
  export { HealthyEstate } from '@cluster-migration/simulator';
  export * from '${BACKEND}/database/Store';
  export * from '../lab/__testUtils__/alarms/Collection';
  export * from '../lab/__testUtils__/alarms/Judge';
  export * from '../lab/__testUtils__/startPostgres';
`);
