import type { Sample, Time } from '@cluster-migration/core';
import { readFileSync } from 'node:fs';
import { Agent, Headers } from 'undici';
import type { PrometheusSettings } from '../settings';
import { createAuthorizer } from './createAuthorizer';
import { explainFailure } from './explainFailure';
import { inTurns } from './inTurns';
import { postForm } from './postForm';
import { readMatrix, readVector, type Reply, type Series } from './readReply';
import { rememberSecrets, secretsAmong } from '../secrets';

const DEFAULT_TIMEOUT_SECONDS = 30;

/** Thanos and VictoriaMetrics answer in part unless told not to. Others ignore these. */
const WHOLE_ANSWERS_ONLY = {
  partial_response: 'false',
  deny_partial_response: '1',
};

/**
 * VictoriaMetrics would otherwise answer for 30 s ago when asked for now, move a range to suit its
 * cache, and serve from that cache what late samples have outdated. Others ignore this.
 */
const EXACT_TIMES = { nocache: '1' };

/** Prometheus' query API. Both methods reject on a failed or partial reply. */
export interface PrometheusClient {
  /** The label matchers that select the cluster, as PromQL. A query has to include them. */
  matchers: readonly string[];
  /** @param isSmall - Spares Prometheus setting up compression, which costs it more than a small query does. */
  query(promql: string, time: Time, isSmall?: boolean): Promise<Sample[]>;
  queryRange(
    promql: string,
    range: { start: Time; end: Time; stepSeconds: number },
  ): Promise<Series[]>;
}

/** Connects to Prometheus, or to anything that has its query API. */
export function createPrometheusClient(
  settings: PrometheusSettings,
): PrometheusClient {
  const {
    url,
    caFile,
    skipTLSVerify,
    timeout = DEFAULT_TIMEOUT_SECONDS,
  } = settings;
  const authorizer = createAuthorizer(settings);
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

  const inTurn = inTurns(timeout * 1000);

  function ask<Result>(
    endpoint: string,
    params: Record<string, string>,
    read: (reply: Reply) => Promise<Result>,
    isSmall = false,
  ) {
    return inTurn(async signal => {
      const headers = new Headers(settings.headers);
      const authorization = await authorizer.header(signal);
      rememberSecrets(
        authorization,
        settings.basicAuth?.password,
        settings.oauth2?.clientSecret,
        ...Object.values(settings.headers ?? {}),
        ...secretsAmong(settings.params),
      );
      if (authorization) {
        headers.set('authorization', authorization);
      }
      const response = await postForm(
        `${url}/api/v1/${endpoint}`,
        {
          ...WHOLE_ANSWERS_ONLY,
          ...EXACT_TIMES,
          ...settings.params,
          ...params,
        },
        { headers, compress: !isSmall, dispatcher, signal },
      );
      if (response.status === 401) {
        authorizer.refused?.(authorization);
      }
      return read(response);
    }).catch(error => {
      throw new Error(
        `Prometheus cannot be read: ${explainFailure(error, timeout)}`,
      );
    });
  }

  const seconds = (time: Time) => String(time / 1000);
  return {
    matchers,
    query: (query, time, isSmall) =>
      ask('query', { query, time: seconds(time) }, readVector, isSmall),
    queryRange: (query, { start, end, stepSeconds }) =>
      ask(
        'query_range',
        {
          query,
          start: seconds(start),
          end: seconds(end),
          step: String(stepSeconds),
        },
        readMatrix,
      ),
  };
}
