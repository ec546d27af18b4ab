import type { BackendRow, QueryRows } from '../../facts';
import { LEGACY_NAMESPACE } from '../../names';
import type { Mesh, QueryScope, Sample } from '../Mesh';
import { OWNER_LABELS, readWorkload } from './readWorkload';

const REQUESTS = 'outbound_http_route_backend_requests_total';
const STATUSES = 'outbound_http_route_backend_response_statuses_total';
const DURATION = 'outbound_http_route_backend_response_duration_seconds';

const BY_BACKEND = 'parent_name, backend_kind, backend_namespace, backend_name';

function toAnchors(metric: string, { matchers }: QueryScope): string {
  const all = [
    'parent_kind="Service"',
    `parent_namespace="${LEGACY_NAMESPACE}"`,
    ...matchers,
  ];
  return `${metric}{${all.join(',')}}`;
}

function increase(metric: string, scope: QueryScope): string {
  return `increase(${toAnchors(metric, scope)}[${scope.range}])`;
}

export const queries: Mesh['queries'] = {
  requests: {
    promql: scope =>
      `sum by (${BY_BACKEND}, route_kind, route_namespace, route_name) (${increase(REQUESTS, scope)})`,
    read: samples =>
      samples.map(({ labels, value }) => ({
        ...backendRow(labels),
        route:
          labels.route_kind === 'default'
            ? null
            : {
                namespace: labels.route_namespace ?? '',
                name: labels.route_name ?? '',
              },
        count: value,
      })),
  },

  responses: {
    // A status's series is born with its first responses already counted, so increase() alone
    // would miss a first burst of errors. Where the pod was scraped before, those are new.
    promql: scope => `
      sum by (${BY_BACKEND}, http_status, error) (
        (
          max_over_time(${toAnchors(STATUSES, scope)}[${scope.range}])
            unless ${toAnchors(STATUSES, scope)} offset ${scope.range}
            and ignoring (http_status, error) ${toAnchors(REQUESTS, scope)} offset ${scope.range}
        )
        or ${increase(STATUSES, scope)}
      )`,
    read: samples =>
      samples.map(({ labels, value }) => ({
        ...backendRow(labels),
        outcome: outcomeOf(labels),
        count: value,
      })),
  },

  // The mean: Linkerd's buckets are too coarse for a quantile, and cost several times as much.
  latency: {
    promql: scope =>
      ['sum', 'count']
        .map(
          part =>
            `label_replace(sum by (${BY_BACKEND}) (${increase(`${DURATION}_${part}`, scope)}), "part", "${part}", "", "")`,
        )
        .join(' or '),
    read: samples =>
      [
        ...Map.groupBy(samples, ({ labels }) =>
          JSON.stringify(backendRow(labels)),
        ).values(),
      ].flatMap(parts => {
        const [sum, count] = ['sum', 'count'].map(part =>
          parts.find(({ labels }) => labels.part === part),
        );
        return sum && count
          ? [
              {
                ...backendRow(sum.labels),
                seconds: sum.value,
                count: count.value,
              },
            ]
          : [];
      }),
  },

  callers: {
    // The second half finds a Job that was scraped once, but not an idle pod's old counter.
    // A pod's own name is kept only where it has no owner, so that replicas make one row.
    promql: scope => `
      group by (parent_name, namespace, workload_ns, bare_pod, ${OWNER_LABELS.join(', ')}) (
        label_replace(
          label_join(
            (${increase(REQUESTS, scope)} > 0)
            or (
              (max_over_time(${toAnchors(REQUESTS, scope)}[${scope.range}]) > 0)
              unless last_over_time(${toAnchors(REQUESTS, scope)}[10m] offset ${scope.range})
            ),
            "owners_and_pod", "/", ${OWNER_LABELS.map(label => `"${label}"`).join(', ')}, "pod"
          ),
          "bare_pod", "$1", "owners_and_pod", "/{${OWNER_LABELS.length}}(.*)"
        )
      )`,
    read: samples => {
      const rows = samples.map(({ labels }) => ({
        anchor: labels.parent_name ?? '',
        caller: readWorkload(labels),
      }));
      // Each run of a CronJob is a series of its own.
      return [...new Map(rows.map(row => [JSON.stringify(row), row])).values()];
    },
  },
};

/** Uses increase(), as the queries do, so that a window too short for two scrapes counts as unmeasured. */
export function presence({ matchers, range }: QueryScope): string {
  return `group(increase(${REQUESTS}{${matchers.join(',')}}[${range}]))`;
}

function backendRow(labels: Sample['labels']): BackendRow {
  const {
    parent_name: anchor = '',
    backend_namespace: namespace = '',
    backend_name: name = '',
  } = labels;
  // A missing Service is reported as the default backend "fail", without its name.
  return {
    anchor,
    backend: labels.backend_kind === 'default' ? null : { namespace, name },
  };
}

function outcomeOf({
  http_status: status = '',
  error,
}: Sample['labels']): QueryRows['responses']['outcome'] {
  if (error || status === '' || status.startsWith('5')) {
    return 'failure';
  }
  return status.startsWith('4') ? 'client-error' : 'success';
}
