import { once } from 'node:events';
import { createServer } from 'node:http';
import { findFreePort, startPrometheus } from '@cluster-migration/simulator';
import { eventually } from '../../../support';
import { ORIGIN, type Flow } from './traffic';

const PREFIX = 'outbound_http_route_backend';
const BUCKETS = ['0.025', '0.05', '0.1', '0.25', '0.5', '1.0', '10.0', '+Inf'];

/** Seconds ago: closely for ten minutes, and sparsely for nine days before. */
const PAST = [
  ...Array.from({ length: 200 }, (_, step) => 3 * step),
  ...Array.from({ length: 9 * 24 * 15 }, (_, step) => 600 + 240 * step),
];

function labelsOf({ parent, backend, routeGroup }: Flow) {
  const [parentNamespace, app] = parent.split('/');
  const [backendNamespace, backendName] = backend.split('/');
  return {
    parent_group: 'core',
    parent_kind: 'Service',
    parent_namespace: parentNamespace,
    parent_name: app,
    parent_port: '80',
    route_group: routeGroup ?? 'gateway.networking.k8s.io',
    route_kind: 'HTTPRoute',
    route_namespace: parentNamespace,
    route_name: `${app}-migration`,
    backend_group: 'core',
    backend_kind: 'Service',
    backend_namespace: backendNamespace,
    backend_name: backendName,
    backend_port: '80',
  };
}

/** What Linkerd's proxy shows for one flow at one time. The request counter comes first. */
function samples(flow: Flow, time: number): string[] {
  const pod = flow.pod(time);
  if (!pod) {
    return [];
  }
  const { failing = 0, seconds = 0.02 } = flow;
  const count = flow.count(time);
  const failed = Math.round(count * failing);
  const line = (name: string, value: number, more = {}) => {
    const labels = {
      job: 'mesh',
      instance: pod.pod,
      ...pod,
      ...labelsOf(flow),
      ...more,
    };
    const pairs = Object.entries(labels).map(
      ([key, text]) => `${key}="${text}"`,
    );
    return `${PREFIX}_${name}{${pairs.join(',')}} ${value}`;
  };
  return [
    line('requests_total', count),
    line('response_statuses_total', count - failed, { http_status: 200 }),
    ...(failing
      ? [line('response_statuses_total', failed, { http_status: 503 })]
      : []),
    line('response_duration_seconds_sum', count * seconds),
    line('response_duration_seconds_count', count),
    ...BUCKETS.map(le =>
      line(
        'response_duration_seconds_bucket',
        Number(le) < seconds ? 0 : count,
        { le },
      ),
    ),
  ];
}

function history(flows: Flow[], now: number): string {
  return PAST.flatMap(ago => {
    // The distant past only has to show that the idle pods were idle.
    const isRecent = ago < 600;
    const shown = flows.filter(
      flow => isRecent || flow.count(ORIGIN) === flow.count(ORIGIN - 1),
    );
    return shown
      .flatMap(flow =>
        samples(flow, ORIGIN - ago).slice(0, isRecent ? undefined : 1),
      )
      .map(sample => `${sample} ${now - ago}\n`);
  }).join('');
}

/** A real Prometheus that holds the flows' past, and scrapes their present. */
export async function startMetrics(flows: Flow[]) {
  const now = () => Math.floor(Date.now() / 1000);
  const start = now();
  let scrapes = 0;
  const port = await findFreePort();
  const target = createServer((_, response) => {
    scrapes++;
    const lines = flows.flatMap(flow => samples(flow, ORIGIN + now() - start));
    response
      .setHeader('content-type', 'text/plain')
      .end(`${lines.join('\n')}\n`);
  });
  await once(target.listen(port, '127.0.0.1').unref(), 'listening');

  const prometheus = await startPrometheus({
    history: history(flows, start),
    targets: [{ url: `http://127.0.0.1:${port}/metrics` }],
  });
  return {
    ...prometheus,
    untilScraped: () => eventually(() => expect(scrapes).toBeGreaterThan(1)),
    stop: () => prometheus.stop().finally(() => target.close()),
  };
}
