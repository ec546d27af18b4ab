import type {
  Obstacle,
  RetirementStep,
} from '@cluster-migration/backstage-plugin-common';
import { CLUSTERS } from '../../names';
import { shellCommand } from '../../shellCommand';
import { anchorKey } from '../ledger/Ledger';
import { formatTime, HOUR, toIso } from '../time';
import type { Disturbance } from './blindSpotsOf';
import {
  lastAbove,
  notMoved,
  sharedWorkloads,
  unmeshedRequests,
} from './commonObstacles';
import { quietStep, type Observation } from './observe';
import { doneStep, failed, nameWorkload, unknown } from './obstacles';
import type { OldPart, OldWorkload } from './oldWorkloadOf';
import type { RetirementCase } from './RetirementCase';
import { measuredInbound, unmeasuredPods } from './unmeasuredPods';
import { unrecordedOldSide } from './unrecorded';

/** For how long a gateway error counts. Over a whole quiet period, any busy app has one. */
const GATEWAY_ERROR_MS = HOUR;

/** The old workload may go to zero once nothing has reached it for the quiet period, and the new side answers. */
export function scaleToZeroStep(
  retiring: RetirementCase,
  observation: Observation,
  old: OldWorkload,
): RetirementStep {
  if (old.state === 'at-zero' || old.state === 'deleted') {
    return doneStep('scale-to-zero');
  }
  const { app, now } = retiring;
  const running = (old.parts ?? []).filter(({ pods }) => pods > 0);
  const unmeasured = unmeasuredPods(retiring, old);
  return quietStep('scale-to-zero', observation, {
    now,
    disturbances: [
      ...requestsToOldSide(retiring, running),
      ...unmeshedRequests(app, running),
      ...unmeasured.disturbances,
    ],
    obstacles: [
      ...notMoved(app),
      ...sharedWorkloads(running),
      ...unrecordedOldSide(retiring),
      ...unmeasured.obstacles,
      ...running.flatMap(part => stillInUse(retiring, part)),
      ...(app.newSideFaults ?? []),
      ...gatewayErrors(retiring),
    ],
    warnings: running.flatMap(part =>
      part.owners.map(
        owner =>
          `${nameWorkload(part)} belongs to the ${owner}, which may scale it up again. Set the number there.`,
      ),
    ),
    // A DaemonSet has no number to set.
    commands: running
      .filter(({ kind }) => kind !== 'DaemonSet')
      .map(({ kind, namespace, name }) =>
        shellCommand(
          ...['kubectl', '-n', namespace, 'scale'],
          ...[`${kind.toLowerCase()}/${name}`, '--replicas=0'],
        ),
      ),
  });
}

function lastInEither(
  { app, clusters }: RetirementCase,
  what: 'toOldAt' | 'gatewayErrorAt',
) {
  return Math.max(
    ...CLUSTERS.map(
      it => clusters[it].ledger?.anchors[anchorKey(app.name)]?.[what] ?? 0,
    ),
  );
}

/** As callers counted them, and as the old pods did, which also see those who pass the anchor by. */
function requestsToOldSide(
  retiring: RetirementCase,
  parts: OldPart[],
): Disturbance[] {
  const { app } = retiring;
  const at = Math.max(
    lastInEither(retiring, 'toOldAt'),
    ...parts.map(part => {
      const any = lastAbove(app, part, 'all') ?? 0;
      return any === lastAbove(app, part, 'plaintext') ? 0 : any;
    }),
  );
  const message = `The old side last had a request at ${formatTime(at)}.`;
  return at ? [{ at, obstacle: failed('old-side-requests', message) }] : [];
}

function stillInUse(retiring: RetirementCase, part: OldPart): Obstacle[] {
  const inbound = measuredInbound(part, retiring);
  if (!inbound) {
    return [];
  }
  if (!inbound.connections) {
    const message = `The connections to ${nameWorkload(part)} are not measured.`;
    return [unknown('open-connections', message)];
  }
  // An exempt scraper keeps its connection open too.
  const { meshed, plaintext } = inbound.connections;
  const count = meshed + (retiring.app.exemptPerMinute > 0 ? 0 : plaintext);
  const message = `${nameWorkload(part)} has ${count} open connection${count === 1 ? '' : 's'}. Restart the callers that hold on to it.`;
  return count > 0 ? [failed('open-connections', message)] : [];
}

function gatewayErrors(retiring: RetirementCase): Obstacle[] {
  const at = lastInEither(retiring, 'gatewayErrorAt');
  if (at + GATEWAY_ERROR_MS <= retiring.now) {
    return [];
  }
  const message = `The new side answered with a 502, 503 or 504, or not at all, at ${formatTime(at)}.`;
  const clearsAt = toIso(at + GATEWAY_ERROR_MS);
  return [{ ...failed('gateway-errors', message), clearsAt }];
}
