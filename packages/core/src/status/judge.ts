import type {
  Cluster,
  Finding,
  Unchecked,
  Verdict,
} from '@cluster-migration/backstage-plugin-common';
import { valueOf } from '../facts';
import { CLUSTERS } from '../names';
import { appFilePath } from '../repository/paths';
import type { AppFacts } from './AppFacts';
import { describeLag, lagOf } from './lagOf';
import type { Rules } from './Rules';

export interface Judgement {
  verdict: Verdict;
  explanation: string;
}

interface Diagnosis {
  findings: Finding[];
  unchecked: Unchecked[];
}

type Check = (
  app: AppFacts,
  diagnosis: Diagnosis,
  rules: Rules,
) => Judgement | undefined;

/** Findings that show traffic not to follow the weight, most basic first. */
const DIVERGENCES = [
  'route-not-enforced',
  'route-not-in-effect',
  'route-differs',
  'route-overridden',
  'backend-unavailable',
  'way-in-broken',
  'traffic-diverges',
  'ingress-bypass',
  'unmeshed-callers',
];

const trafficFollowsRoute: Check = (_app, { findings }) => {
  const finding = DIVERGENCES.map(code =>
    findings.find(each => each.code === code && each.severity !== 'info'),
  ).find(Boolean);
  return finding && { verdict: 'diverged', explanation: finding.message };
};

const appliedFollowsDesired: Check = (app, { findings }) => {
  const behind = findings.filter(({ code }) => code === 'flux-behind');
  // With no desired weight to go by, two clusters that differ still cannot both be right.
  const lasting =
    behind.find(({ severity }) => severity !== 'info') ??
    (valueOf(app.desired)
      ? undefined
      : findings.find(({ code }) => code === 'asymmetric'));
  if (lasting) {
    // A finding that apps share does not give this app's weights.
    const lag =
      lasting.subject && lasting.cluster && lagOf(app, lasting.cluster);
    return {
      verdict: 'diverged',
      explanation: lag
        ? `${describeLag(lag)} ${lasting.message}`
        : lasting.message,
    };
  }
  return (
    behind[0] && { verdict: 'rolling-out', explanation: behind[0].message }
  );
};

const everythingIsKnown: Check = ({ desired, clusters, environment }) => {
  const gapIn = (cluster: Cluster) => {
    const { routing, traffic } = clusters[cluster];
    if ('reason' in routing) {
      return `The applied weight in ${environment}/${cluster} is unknown: ${routing.reason}`;
    }
    return traffic.state === 'known'
      ? undefined
      : `Traffic in ${environment}/${cluster} is unknown: ${traffic.reason}`;
  };
  const gap =
    CLUSTERS.map(gapIn).find(Boolean) ??
    (desired.state === 'known'
      ? undefined
      : `The desired weight is unknown: ${desired.reason}`);
  return gap ? { verdict: 'unknown', explanation: gap } : undefined;
};

const prunedAnchorIsUnused: Check = ({
  name,
  desired,
  clusters,
  environment,
}) => {
  if (!valueOf(desired)?.direct) {
    return undefined;
  }
  const stillCalled = CLUSTERS.find(
    cluster => valueOf(clusters[cluster].traffic)?.total,
  );
  return stillCalled
    ? {
        verdict: 'diverged',
        explanation: `The shim is pruned, yet ${environment}/${stillCalled} still sends requests to the legacy name, which do not reach the new cluster. Take ${environment} out of \`direct\` in ${appFilePath(name)}.`,
      }
    : {
        verdict: 'in-sync',
        explanation: 'The shim is pruned from both clusters, as Git says.',
      };
};

const windowHasSettled: Check = ({ clusters }) =>
  CLUSTERS.some(cluster => valueOf(clusters[cluster].traffic)?.straddles)
    ? {
        verdict: 'rolling-out',
        explanation:
          'The weight is applied in both clusters. Observed still includes requests from before the change.',
      }
    : undefined;

const splitIsNotSuspect: Check = ({ environment }, { unchecked }) => {
  const doubt = unchecked.find(
    ({ code, suspect }) => suspect && code === 'traffic-diverges',
  );
  return (
    doubt && {
      verdict: 'too-little-traffic',
      explanation: `The weight is applied in both clusters, but the split in ${environment}/${doubt.cluster} looks off. There are too few requests to tell that from chance.`,
    }
  );
};

const trafficSuffices: Check = ({ clusters }, _diagnosis, { minRequests }) => {
  // One cluster is enough: an app's callers may all be in it.
  const most = Math.max(
    ...CLUSTERS.map(cluster => valueOf(clusters[cluster].traffic)?.total ?? 0),
  );
  return most < minRequests
    ? {
        verdict: 'too-little-traffic',
        explanation: `The weight is applied in both clusters, but it takes ${minRequests} requests in one window to confirm it, and the busier cluster saw ${most}.`,
      }
    : undefined;
};

/** In order. A divergence that is certain comes before what is unknown, and both before anything good. */
const CHECKS = [
  trafficFollowsRoute,
  appliedFollowsDesired,
  everythingIsKnown,
  prunedAnchorIsUnused,
  windowHasSettled,
  splitIsNotSuspect,
  trafficSuffices,
];

/** Compares desired with applied and applied with observed. In sync is what remains when no check objects. */
export function judge(
  app: AppFacts,
  diagnosis: Diagnosis,
  rules: Rules,
): Judgement {
  for (const check of CHECKS) {
    const judgement = check(app, diagnosis, rules);
    if (judgement) {
      return judgement;
    }
  }
  // In sync says where requests go, not that all is well with them.
  const trouble =
    diagnosis.findings.find(({ severity }) => severity === 'critical')
      ?.summary ?? diagnosis.unchecked.find(({ suspect }) => suspect)?.reason;
  return {
    verdict: 'in-sync',
    explanation: `Both clusters apply the weight in Git, and traffic follows it.${trouble ? ` However: ${trouble}` : ''}`,
  };
}
