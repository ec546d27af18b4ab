import { entryKey } from '../../repository/model';
import type { Entry, Repository } from '../../repository/model';
import { asError, type Diagnostic } from '../Diagnostic';
import { locationOf, weightOf, type Change } from './Change';

/**
 * A weight may not rise above what its rehearsal environment holds at the base.
 * The base also says which that is, so a change cannot lift the rule for itself.
 */
export function notRehearsed(change: Change): Diagnostic[] {
  const { base, head, apps, unknownBefore } = change;
  const held = new Map(base.repository.entries.map(it => [entryKey(it), it]));
  const rises = apps.flatMap(({ before, after }) =>
    before && after && weightOf(after) > weightOf(before) ? after : [],
  );

  // A weight that cannot be read at the base may have been 0.
  const possibleRises = base.repository.migration ? unknownBefore : [];

  return [...rises, ...possibleRises].flatMap(entry => {
    const { name, environment } = entry;
    const rehearsal =
      rehearsalOf(environment, base.repository) ??
      rehearsalOf(environment, head.repository);
    if (rehearsal === undefined) return [];

    const there = held.get(entryKey({ environment: rehearsal, name }));
    const limit = there && there.state !== 'unreadable' ? weightOf(there) : 0;
    const weight = weightOf(entry);
    if (weight <= limit) return [];

    const first = there ? 'Merge' : `Register it in ${rehearsal}, and merge`;
    return asError({
      code: 'not-rehearsed',
      ...locationOf(entry),
      message: `${name} rises to ${weight} in ${environment}, but ${holding(there)} in ${rehearsal} at the base.`,
      remedy: `${first} a shift to ${weight} in ${rehearsal} first. The platform team can waive this with --waive rehearsal.`,
    });
  });
}

function rehearsalOf(environment: string, { migration }: Repository) {
  return migration?.environments.find(it => it.name === environment)
    ?.rehearsedIn;
}

function holding(entry: Entry | undefined): string {
  if (!entry) return 'does not exist';
  return entry.state === 'unreadable'
    ? 'has no readable weight'
    : `is at ${weightOf(entry)}`;
}
