// The host Backstage with the plugin, as packages/backend runs it, and a probe that reports on the process.
const {
  coreServices,
  createBackendPlugin,
} = require('@backstage/backend-plugin-api');
const { eventsServiceRef } = require('@backstage/plugin-events-node');
const {
  default: plugin,
} = require('@cluster-migration/backstage-plugin-backend');
const { subscribe } = require('node:diagnostics_channel');
const {
  monitorEventLoopDelay,
  PerformanceObserver,
} = require('node:perf_hooks');
const {
  createHostBackend,
  // eslint-disable-next-line @backstage/no-forbidden-package-imports -- the host's entry point starts it
} = require('@cluster-migration/backend/src/createHostBackend');

const requests = [];
let lastSignal = 0;
const sent = (host, path) => requests.push({ at: Date.now(), host, path });
subscribe('undici:request:create', ({ request }) =>
  sent(new URL(request.origin).host, request.path),
);
subscribe('http.client.request.start', ({ request }) =>
  sent(request.getHeader('host'), request.path),
);

const delays = monitorEventLoopDelay();
delays.enable();
let longestCollectionMs = 0;
new PerformanceObserver(list => {
  const pauses = list.getEntries().map(({ duration }) => duration);
  longestCollectionMs = Math.max(longestCollectionMs, ...pauses);
}).observe({ type: 'gc' });

function memory() {
  global.gc({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  return process.memoryUsage();
}

let memoryAtStart;
const probe = createBackendPlugin({
  pluginId: 'probe',
  register(env) {
    env.registerInit({
      deps: { events: eventsServiceRef, http: coreServices.rootHttpRouter },
      async init({ events, http }) {
        await events.subscribe({
          id: 'probe',
          topics: ['signals'],
          onEvent: async () => (lastSignal = Date.now()),
        });
        http.use('/probe/activity', (_, response) => {
          response.json({
            requests,
            longestDelayMs: delays.max / 1e6,
            longestCollectionMs,
          });
          delays.reset();
          longestCollectionMs = 0;
        });
        http.use('/probe/signal', (_, response) => response.json(lastSignal));
        http.use('/probe/memory', (_, response) =>
          response.json({ atStart: memoryAtStart, now: memory() }),
        );
      },
    });
  },
});

const backend = createHostBackend();
backend.add(plugin);
backend.add(probe);
for (const file of JSON.parse(process.env.FEATURES)) {
  backend.add(import(file));
}
backend
  .start()
  // Collection has only just asked for its lease.
  .then(() => (memoryAtStart = memory()))
  .catch(error => {
    console.error(error);
    process.exit(1);
  });
