export { parseDuration } from './duration';
export type { KubernetesSettings } from './kubernetesSchema';
export * from './loadConfigFiles';
export type { PrometheusSettings } from './prometheusSchema';
export { readSettings } from './readSettings';
export type {
  EnvironmentSettings,
  GitHubSettings,
  Settings,
} from './settingsSchema';
