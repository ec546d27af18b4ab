import { quote } from '../../repository/problems';
import { teamName } from '../InitOptions';
import type { Service } from './LiveObjects';
import type { Refusal } from './Refusal';
import { whyNotHttp } from './whyNotHttp';

/** What a Service's own definition holds against it. */
export function refuseService(service: Service, teamLabel: string): Refusal[] {
  const unsplittable = whyUnsplittable(service);
  return unsplittable
    ? [unsplittable]
    : [...otherProtocols(service), ...badTeam(service, teamLabel)];
}

function whyUnsplittable({ spec }: Service): Refusal | undefined {
  if (spec.type === 'ExternalName') {
    return {
      code: 'external-name',
      reason: `It is an ExternalName for ${spec.externalName}, and has no pods to move.`,
    };
  }
  if (spec.clusterIP === 'None') {
    return {
      code: 'headless',
      reason: 'It is headless. Callers dial its pods, so no route applies.',
    };
  }
  if (Object.keys(spec.selector).length === 0) {
    return {
      code: 'no-selector',
      reason: 'It has no selector, which the way in needs to find its pods.',
    };
  }
  return undefined;
}

/** One such port is enough: its callers would be left behind when the app moves. */
function otherProtocols(service: Service): Refusal[] {
  return service.spec.ports.flatMap(port => {
    const why = whyNotHttp(port, service);
    if (!why) return [];
    const isGuess = port.protocol === 'TCP' && !port.appProtocol;
    const remedy = isGuess ? ' If it does, set appProtocol: http.' : '';
    return {
      code: 'not-http',
      reason: `Port ${port.port} ${why}, so it is not taken to speak HTTP/1.1.${remedy}`,
    };
  });
}

function badTeam({ metadata }: Service, label: string): Refusal[] {
  const team = Object.hasOwn(metadata.labels, label) && metadata.labels[label];
  if (!team) {
    return [{ code: 'no-team', reason: `It has no label ${quote(label)}.` }];
  }
  const [issue] = teamName.safeParse(team).error?.issues ?? [];
  if (!issue) return [];
  const reason = `Its label ${quote(label)} is ${quote(team)}, which cannot name a team. Write ${issue.message}.`;
  return [{ code: 'no-team', reason }];
}
