export type { CrdName } from './crds';
export { findFreePort } from './findFreePort';
export type { KubernetesAdmin, Manifest, ObjectRef } from './KubernetesAdmin';
export { ServerProcess } from './ServerProcess';
export type { KubernetesCluster } from './startApiServer';
export { startKubernetes } from './startKubernetes';
export type { Kubernetes, KubernetesOptions } from './startKubernetes';
export { startPrometheus } from './startPrometheus';
export type { Prometheus, PrometheusOptions } from './startPrometheus';
