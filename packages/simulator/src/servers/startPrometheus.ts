import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { answersOk } from './answersOk';
import { backfill } from './backfill';
import { findFreePort, onFreePorts } from './findFreePort';
import { parseOpenMetrics } from './parseOpenMetrics';
import { ServerProcess } from './ServerProcess';

export interface PrometheusOptions {
  /** Pages to scrape. Labels on a page win over `labels`, `job` and `instance`. */
  targets?: { url: string; labels?: Record<string, string> }[];
  /** 1 by default. */
  scrapeIntervalSeconds?: number;
  /** OpenMetrics text to backfill, in any order. Each sample needs a timestamp, in seconds. */
  history?: string;
  /** The program on PATH, `prometheus` by default. */
  command?: string;
}

export interface Prometheus {
  url: string;
  /** Stops the server alone, or starts it again with the same address and data. */
  server: ServerProcess;
  /** Stops the server and deletes its data. */
  stop(): Promise<void>;
}

function configuration(options: PrometheusOptions): string {
  const { targets = [], scrapeIntervalSeconds = 1 } = options;
  return stringify({
    global: { scrape_interval: `${scrapeIntervalSeconds * 1000}ms` },
    scrape_configs: targets.map(({ url, labels }, index) => {
      const { host, pathname, searchParams } = new URL(url);
      return {
        job_name: `target-${index}`,
        honor_labels: true,
        metrics_path: pathname,
        params: Object.fromEntries(
          [...searchParams.keys()].map(key => [key, searchParams.getAll(key)]),
        ),
        static_configs: [{ targets: [host], labels }],
      };
    }),
  });
}

async function start(options: PrometheusOptions): Promise<Prometheus> {
  const address = `127.0.0.1:${await findFreePort()}`;
  const url = `http://${address}`;
  const folder = await mkdtemp(join(tmpdir(), 'prometheus-'));
  const configFile = join(folder, 'prometheus.yaml');
  const server = new ServerProcess({
    command: options.command ?? 'prometheus',
    args: [
      `--config.file=${configFile}`,
      `--web.listen-address=${address}`,
      `--storage.tsdb.path=${join(folder, 'data')}`,
      '--storage.tsdb.retention.time=10y',
      '--web.enable-remote-write-receiver',
      '--web.enable-lifecycle',
    ],
    isReady: () => answersOk(`${url}/-/ready`),
  });
  const stop = async () => {
    await server.stop();
    await rm(folder, { recursive: true, force: true });
  };

  try {
    // History goes in first: after a scrape, older samples are out of bounds.
    await writeFile(configFile, configuration({ ...options, targets: [] }));
    await server.start();
    await backfill(url, parseOpenMetrics(options.history ?? ''));
    await writeFile(configFile, configuration(options));
    const reload = await fetch(`${url}/-/reload`, { method: 'POST' });
    if (!reload.ok) {
      throw new Error(`Prometheus refused the targets: ${await reload.text()}`);
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, server, stop };
}

/** Starts a real Prometheus on loopback. */
export function startPrometheus(
  options: PrometheusOptions = {},
): Promise<Prometheus> {
  return onFreePorts(() => start(options));
}
