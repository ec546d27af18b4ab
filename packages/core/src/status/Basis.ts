import type { EnvironmentFacts, SeenCall, Time } from '../facts';
import type { Baselines } from './baselines';
import type { Rules } from './Rules';

/** All that an evaluation is a function of. */
export interface Basis {
  facts: EnvironmentFacts;
  calls: readonly SeenCall[];
  rules: Rules;
  now: Time;
  baselines: Baselines;
}
