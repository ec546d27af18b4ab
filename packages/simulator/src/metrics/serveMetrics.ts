import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { formatSeries } from './formatSeries';
import type { Counter, Labels, Series } from './Series';

/** One cluster's counters, and the labels that tell them from other clusters'. */
export interface MetricsSource {
  labels: Labels;
  counters(): readonly Counter[];
}

/** Serves every cluster's counters on one page, on a free loopback port. */
export async function serveMetrics(
  sources: readonly MetricsSource[],
): Promise<{ url: string; stop(): Promise<void> }> {
  const formatted = new WeakMap<Series, string>();
  const line = (counter: Counter, labels: Labels) => {
    const series = formatted.get(counter) ?? formatSeries(counter, labels);
    formatted.set(counter, series);
    return `${series} ${counter.value}\n`;
  };

  const server = createServer((request, response) => {
    if (request.url !== '/metrics') {
      response.writeHead(404).end();
      return;
    }
    const lines = sources.flatMap(source =>
      source.counters().map(counter => line(counter, source.labels)),
    );
    response
      .writeHead(200, { 'content-type': 'text/plain; version=0.0.4' })
      .end(lines.join(''));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/metrics`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
