import { formatRef, LEGACY_NAMESPACE, type ObjectRef } from '../../names';
import type { RenderedCluster } from '../../render/renderClusters';
import type {
  LocatedManifest,
  Manifest,
  WeightEntry,
} from '../../repository/model';
import { quote } from '../../repository/problems';
import { parseRoute, type Route } from './parseRoute';

/** An object of a cluster, rendered or hand-written. */
export interface Item extends LocatedManifest {
  ref: ObjectRef;
  /** The app that it is rendered for. Absent if it is hand-written. */
  entry?: WeightEntry;
  /** Present on a well-formed route of the Gateway API. */
  route?: Route;
}

/** One cluster's objects, arranged for the rules. */
export interface ClusterIndex extends RenderedCluster {
  /** Such as `prod/old`. */
  label: string;
  items: Item[];
  /** Each anchor that has a split, as `namespace/name`. */
  anchors: Set<string>;
}

export function indexCluster(rendered: RenderedCluster): ClusterIndex {
  const { environment, cluster, teams, extras, entries } = rendered;
  const generated = [...teams.values()].flat().flatMap(({ entry, objects }) => {
    const at = entry.app.locate();
    return objects.map(object => itemOf({ object, at }, entry));
  });
  const written = extras.flatMap(it => it.manifests).map(it => itemOf(it));
  const anchors = entries
    .filter(it => it.state !== 'direct')
    .map(({ name }) => formatRef({ namespace: LEGACY_NAMESPACE, name }));

  return {
    ...rendered,
    label: `${environment.name}/${cluster}`,
    items: [...generated, ...written],
    anchors: new Set(anchors),
  };
}

function itemOf({ object, at }: LocatedManifest, entry?: WeightEntry): Item {
  const { name, namespace = LEGACY_NAMESPACE } = object.metadata;
  const route = parseRoute(object, namespace);
  return { object, at, ref: { namespace, name }, entry, route };
}

/** The API group, which is empty for the core one. */
export function groupOf({ apiVersion }: Manifest): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

export function isService({ object }: Item): boolean {
  return object.kind === 'Service' && groupOf(object) === '';
}

/** An object's kind and name, for a message. */
export function nameOf({ object, ref }: Item): string {
  return `${object.kind} ${quote(formatRef(ref))}`;
}
