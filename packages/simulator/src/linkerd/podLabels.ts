import type { Time } from '@cluster-migration/core';
import { MINUTE } from '../durations';
import type { ObjectId } from '../kubernetes/KubeObject';
import type { Labels } from '../metrics/Series';
import { sha256 } from '../sha256';

/** The labels that Linkerd's scrape configuration gives one replica of a Deployment or a StatefulSet. */
export function replicaLabels(
  { kind, metadata }: ObjectId,
  index: number,
): Labels {
  const { name } = metadata;
  const revision = sha256(`${metadata.namespace}/${name}`).slice(0, 10);
  if (kind === 'StatefulSet') {
    const pod = `${name}-${index}`;
    return {
      ...commonLabels(metadata, pod),
      statefulset: name,
      statefulset_kubernetes_io_pod_name: pod,
      controller_revision_hash: `${name}-${revision}`,
    };
  }
  return {
    ...commonLabels(metadata, withSuffix(`${name}-${revision}`, index)),
    deployment: name,
    pod_template_hash: revision,
  };
}

/** The same for a CronJob's pod. Linkerd names no owner on it, which leaves Kubernetes' own labels. */
export function cronJobRunLabels({ metadata }: ObjectId, dueAt: Time): Labels {
  const job = `${metadata.name}-${Math.floor(dueAt / MINUTE)}`;
  return {
    ...commonLabels(metadata, withSuffix(job, 0)),
    job_name: job,
    batch_kubernetes_io_job_name: job,
  };
}

function commonLabels(
  { namespace = 'default', name }: ObjectId['metadata'],
  pod: string,
) {
  return {
    namespace,
    workload_ns: namespace,
    control_plane_ns: 'linkerd',
    pod,
    app: name,
  };
}

function withSuffix(owner: string, index: number): string {
  return `${owner}-${sha256(`${owner}/${index}`).slice(0, 5)}`;
}
