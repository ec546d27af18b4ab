import { createHostBackend } from './createHostBackend';

const backend = createHostBackend();
backend.add(import('@cluster-migration/backstage-plugin-backend'));

backend.start().catch(error => {
  // Without this, a backend whose plugin failed would keep its port open and serve nothing.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
