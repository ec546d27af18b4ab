import type {
  AppStatus,
  Shift,
} from '@cluster-migration/backstage-plugin-common';
import type { Time } from '@cluster-migration/core';

/** GitHub can report a merge a little before it serves the new head, and its clock is not ours. */
const MERGE_VISIBLE_WITHIN_MS = 60_000;

/** Moves a merged shift on by what its app shows now. A step that was reached stays reached. */
export function advanceShift(
  shift: Shift,
  app: AppStatus | undefined,
  times: { gitReadAt: Time; now: Time },
): Shift {
  const { steps, from, to } = shift;
  if (app?.desired === null) {
    return shift;
  }
  if (app?.desired !== to) {
    const mergeNotSeenYet =
      app?.desired === from &&
      !steps.appliedInOld &&
      !steps.appliedInNew &&
      times.gitReadAt <
        Date.parse(steps.merged ?? '') + MERGE_VISIBLE_WITHIN_MS;
    return mergeNotSeenYet ? shift : { ...shift, state: 'superseded' };
  }

  const reached = (holds: boolean) =>
    holds ? new Date(times.now).toISOString() : null;
  const applied = { old: app.old.applied === to, new: app.new.applied === to };
  const observed = reached(
    applied.old && applied.new && app.verdict === 'in-sync',
  );
  return {
    ...shift,
    state: observed ? 'live' : 'merged',
    steps: {
      ...steps,
      appliedInOld: steps.appliedInOld ?? reached(applied.old),
      appliedInNew: steps.appliedInNew ?? reached(applied.new),
      observed,
    },
  };
}
