import { serveMetrics } from './serveMetrics';

describe('serveMetrics', () => {
  it("serves each cluster's current counters, with its labels", async () => {
    const counter = {
      name: 'calls_total',
      labels: { pod: 'a"b\\c\nd' },
      value: 1,
    };
    const server = await serveMetrics([
      { labels: { cluster: 'old' }, counters: () => [counter] },
      {
        labels: { cluster: 'new' },
        counters: () => [{ name: 'calls_total', labels: {}, value: 0 }],
      },
    ]);
    const scrape = async () => (await fetch(server.url)).text();
    try {
      await scrape();
      counter.value = 2.5;

      expect(await scrape()).toBe(
        'calls_total{pod="a\\"b\\\\c\\nd",cluster="old"} 2.5\ncalls_total{cluster="new"} 0\n',
      );
    } finally {
      await server.stop();
    }
  });
});
