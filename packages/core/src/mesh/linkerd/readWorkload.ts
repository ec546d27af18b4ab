import type { Workload } from '../../facts';
import type { Sample } from '../Mesh';

/** The labels that name a pod's owner, most telling first. */
const OWNERS = [
  ['cronjob', 'CronJob'],
  ['deployment', 'Deployment'],
  ['statefulset', 'StatefulSet'],
  ['daemonset', 'DaemonSet'],
  ['replicaset', 'ReplicaSet'],
  ['replicationcontroller', 'ReplicationController'],
  ['k8s_job', 'Job'],
  // Linkerd's webhook labels a CronJob's pods with nothing. These two are Kubernetes' own.
  ['batch_kubernetes_io_job_name', 'Job'],
  ['job_name', 'Job'],
] as const;

export const OWNER_LABELS = OWNERS.map(([label]) => label);

/** A CronJob names each Job after itself and the minute it was due. */
const SCHEDULED_JOB = /^(.+)-\d{8,}$/;

/** The workload that a proxy's series comes from. */
export function readWorkload(labels: Sample['labels']): Workload {
  // A pod label named "namespace" overwrites the real one, but not workload_ns.
  const namespace = labels.workload_ns ?? labels.namespace ?? 'unknown';
  for (const [label, kind] of OWNERS) {
    const name = labels[label];
    if (name) {
      const cronJob = kind === 'Job' && SCHEDULED_JOB.exec(name)?.[1];
      return cronJob
        ? { namespace, kind: 'CronJob', name: cronJob }
        : { namespace, kind, name };
    }
  }
  return { namespace, kind: 'Pod', name: labels.bare_pod ?? 'unknown' };
}
