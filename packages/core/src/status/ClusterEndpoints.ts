import {
  joinFacts,
  mapFact,
  notMeasured,
  type Endpoints,
  type Fact,
} from '../facts';
import { memoize } from '../memoize';
import { formatRef, LEGACY_NAMESPACE, type ObjectRef } from '../names';
import { sumOf } from '../percent';
import type { Backend } from './AppFacts';
import type { ClusterObjects } from './ClusterObjects';

/** The Service that a slice belongs to, as `namespace/name`. */
export const serviceOfSlice = ({
  namespace = LEGACY_NAMESPACE,
  service,
}: Endpoints) => formatRef({ namespace, name: service });

const indexSlices = memoize((list: Endpoints[]) =>
  Map.groupBy(list, serviceOfSlice),
);

/** The pods behind one cluster's Services. They change all day, and its other objects seldom. */
export class ClusterEndpoints {
  readonly slices: Fact<Map<string, Endpoints[]>>;

  constructor(
    endpoints: Fact<Endpoints[]>,
    readonly objects: ClusterObjects,
  ) {
    this.slices = mapFact(endpoints, indexSlices);
  }

  backend({ namespace, name }: ObjectRef): Fact<Backend> {
    const { objects } = this;
    const service = { namespace, name };
    const live = objects.service(service);
    if (live?.alias) {
      return notMeasured(
        'A backend is an ExternalName, which has no endpoints to count.',
      );
    }
    if (objects.cluster === 'old' && namespace !== LEGACY_NAMESPACE) {
      return notMeasured(
        `The old cluster's endpoints are read in ${LEGACY_NAMESPACE} only.`,
      );
    }
    return joinFacts(objects.services, this.slices, (_, slices) => {
      const own = slices.get(formatRef(service)) ?? [];
      return {
        service,
        exists: live !== undefined,
        pods: sumOf(own, ({ count }) => count),
        ready: sumOf(own, ({ ready }) => ready),
      };
    });
  }
}
