import { valueOf } from '../facts';
import type { Rule } from './Rule';

/** The clusters apply different weights, and not just because one Flux is quicker than the other. */
export const asymmetric: Rule = ({ clusters, desired, environment }) => {
  const [inOld, inNew] = [clusters.old.routing, clusters.new.routing];
  if (
    inOld.state !== 'split' ||
    inNew.state !== 'split' ||
    inOld.weight === inNew.weight ||
    valueOf(desired)?.recent
  ) {
    return [];
  }
  return [
    {
      code: 'asymmetric',
      severity: 'warning',
      message: `${environment}/old applies ${inOld.weight}% but ${environment}/new applies ${inNew.weight}%, so the split depends on where a caller runs. Compare the revisions that Flux has applied.`,
    },
  ];
};
