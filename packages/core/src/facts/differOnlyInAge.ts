import { isDeepStrictEqual } from 'node:util';
import { known } from './Fact';
import { mapFacts } from './mapFacts';

const withoutAge = (facts: object) =>
  mapFacts(facts, fact =>
    fact.state === 'known' ? known(fact.value, 0) : fact,
  );

/** Whether later facts merely confirm earlier ones, as most polls and every renewed watch do. */
export function differOnlyInAge<Facts extends object>(
  a: Facts,
  b: Facts,
): boolean {
  return isDeepStrictEqual(withoutAge(a), withoutAge(b));
}
