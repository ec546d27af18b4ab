/**
 * On a workload: the share of requests, from 0 to 1, that it answers with a 500.
 * It stands for what would be in the workload's image.
 */
export const FAILING_ANNOTATION = 'simulator.example.com/failing';

/**
 * On a workload, set to `true`: it calls this app by its direct name.
 * It stands for what would be in the workload's configuration.
 */
export function directCallAnnotation(app: string): string {
  return `direct.simulator.example.com/${app}`;
}
