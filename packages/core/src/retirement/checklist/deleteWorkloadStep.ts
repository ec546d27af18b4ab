import type { RetirementStep } from '@cluster-migration/backstage-plugin-common';
import { shellCommand } from '../../shellCommand';
import { formatLength, formatTime, toIso } from '../time';
import { notMoved, sharedWorkloads } from './commonObstacles';
import { doneStep, failed, openStep, unknown } from './obstacles';
import type { OldWorkload } from './oldWorkloadOf';
import type { RetirementCase } from './RetirementCase';

/** The old workload may be deleted once it has been at zero for long enough. Its Service stays. */
export function deleteWorkloadStep(
  { app, rules, now }: RetirementCase,
  old: OldWorkload,
  scaleToZero: RetirementStep,
): RetirementStep {
  const id = 'delete-workload';
  if (old.state === 'deleted') {
    return doneStep(id);
  }
  const requiredMs = rules.timeAtZero * 1000;
  const progress = (ms: number) => ({
    observedSeconds: Math.floor(Math.max(ms, 0) / 1000),
    requiredSeconds: rules.timeAtZero,
  });
  if (old.state === 'unknown') {
    const obstacles = [unknown('old-workload-unknown', old.reason)];
    return openStep(id, { progress: progress(0), obstacles });
  }

  const warnings = (old.anchor?.owners ?? [])
    .filter(owner => old.parts.some(({ owners }) => owners.includes(owner)))
    .map(
      owner =>
        `The anchor \`default/${app.name}\` belongs to the ${owner}, as the workload does, and would be deleted with it. Remove the workload alone: callers still need the Service.`,
    );
  if (old.state === 'running') {
    const scaledAt = Date.parse(scaleToZero.earliest ?? toIso(now));
    return openStep(id, {
      progress: progress(0),
      obstacles: [failed('not-at-zero', 'The old workload still has pods.')],
      warnings,
      earliest: toIso(scaledAt + requiredMs),
    });
  }

  const since = Math.max(...old.parts.map(({ ranUntil }) => ranUntil));
  const tooSoon = {
    ...failed(
      'not-long-at-zero',
      `The old workload has been at zero since ${formatTime(since)}, and ${formatLength(requiredMs)} are required.`,
    ),
    clearsAt: toIso(since + requiredMs),
  };
  return openStep(id, {
    progress: progress(now - since),
    obstacles: [
      ...notMoved(app),
      ...sharedWorkloads(old.parts),
      ...(app.newSideFaults ?? []),
      ...(now - since < requiredMs ? [tooSoon] : []),
    ],
    warnings,
    commands: old.parts.map(({ kind, namespace, name }) =>
      shellCommand(
        ...['kubectl', '-n', namespace, 'delete'],
        `${kind.toLowerCase()}/${name}`,
      ),
    ),
  });
}
