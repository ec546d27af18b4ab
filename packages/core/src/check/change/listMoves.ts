import { entryKey } from '../../repository/model';
import { stepOf, type Change, type Known, type Step } from './Change';
import { reconfigurations } from './reconfigurations';

/** What a change does to one app in one environment. */
export interface Move {
  environment: string;
  app: string;
  team: string;
  /** `reconfigured` keeps the weight. `repaired` could not be read before. */
  change: Step | 'reconfigured' | 'repaired';
  /** `null` if the app is not there, or could not be read. */
  from: number | 'direct' | null;
  to: number | 'direct' | null;
}

export function listMoves(change: Change): Move[] {
  const reconfigured = reconfigurations(change);
  return [
    ...change.apps.flatMap(it => {
      const otherwise = reconfigured.has(entryKey(it)) && 'reconfigured';
      const kind = stepOf(it) ?? otherwise;
      return kind ? moveOf(kind, it.before, it.after) : [];
    }),
    ...change.unknownBefore.flatMap(it => moveOf('repaired', undefined, it)),
  ];
}

function moveOf(change: Move['change'], before?: Known, after?: Known): Move[] {
  const entry = after ?? before;
  if (!entry) return [];
  const { environment, name, app } = entry;
  const [from, to] = [valueOf(before), valueOf(after)];
  return [{ environment, app: name, team: app.team, change, from, to }];
}

function valueOf(entry?: Known): Move['to'] {
  if (!entry) return null;
  return entry.state === 'direct' ? 'direct' : entry.weight;
}
