import { durationMs } from '../../repository/durationMs';
import { asWarning, type Diagnostic } from '../Diagnostic';
import type { ClusterIndex } from './ClusterIndex';

/** Warns of an app whose requests cross between the clusters with no timeout. */
export function noTimeout({ entries }: ClusterIndex): Diagnostic[] {
  return entries
    .flatMap(it => (it.state === 'weight' && it.weight > 0 ? it.app : []))
    .filter(app => durationMs(app.timeout) === 0)
    .map(app =>
      asWarning({
        code: 'no-timeout',
        ...app.locate('timeout'),
        message: `${app.name} has shifted in ${app.environment.name} with no timeout, so a stalled crossing holds its callers for ever.`,
        remedy: 'Set timeout, unless the app streams long replies.',
      }),
    );
}
