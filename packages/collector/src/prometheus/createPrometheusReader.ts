import {
  linkerd,
  type Mesh,
  type QueryScope,
  type QueryWindow,
} from '@cluster-migration/core';
import { readFileSync } from 'node:fs';
import { Agent, fetch, Headers } from 'undici';
import { describeError } from '../describeError';
import type { MetricsReader } from '../readers';
import type { PrometheusSettings } from '../settings';
import { createAuthorizer } from './createAuthorizer';
import { readReply } from './readReply';

const DEFAULT_TIMEOUT_SECONDS = 30;

/** Thanos and VictoriaMetrics answer in part unless told not to. Others ignore these. */
const WHOLE_ANSWERS_ONLY = {
  partial_response: 'false',
  deny_partial_response: '1',
};

/** Answers the named queries from Prometheus, or from anything that has its query API. */
export function createPrometheusReader(
  settings: PrometheusSettings,
  mesh: Mesh = linkerd,
): MetricsReader {
  const {
    url,
    caFile,
    skipTLSVerify,
    timeout = DEFAULT_TIMEOUT_SECONDS,
  } = settings;
  const authorize = createAuthorizer(settings);
  // Without TLS settings, the host's own dispatcher applies, and with it any proxy.
  const dispatcher =
    caFile || skipTLSVerify
      ? new Agent({
          connect: {
            ca: caFile && readFileSync(caFile),
            rejectUnauthorized: !skipTLSVerify,
          },
        })
      : undefined;
  // PromQL's strings take JSON's escapes.
  const matchers = Object.entries(settings.matchers ?? {}).map(
    ([label, value]) => `${label}=${JSON.stringify(value)}`,
  );

  async function ask(
    promql: (scope: QueryScope) => string,
    { end, seconds }: QueryWindow,
  ) {
    const signal = AbortSignal.timeout(timeout * 1000);
    try {
      const headers = new Headers(settings.headers);
      const authorization = await authorize(signal);
      if (authorization) {
        headers.set('authorization', authorization);
      }
      const body = new URLSearchParams({
        ...WHOLE_ANSWERS_ONLY,
        ...settings.params,
        query: promql({ matchers, range: `${seconds}s` }),
        time: String(end / 1000),
      });
      // A redirect would carry the configured headers, which may be secrets, to another host.
      const response = await fetch(`${url}/api/v1/query`, {
        method: 'POST',
        headers,
        body,
        dispatcher,
        signal,
        redirect: 'manual',
      });
      return readReply(response.status, await response.text());
    } catch (error) {
      throw new Error(`Prometheus cannot be read: ${describeError(error)}`);
    }
  }

  return {
    async query(name, window) {
      const query = mesh.queries[name];
      return query.read(await ask(query.promql, window));
    },
    isMeasured: async window => (await ask(mesh.presence, window)).length > 0,
  };
}
