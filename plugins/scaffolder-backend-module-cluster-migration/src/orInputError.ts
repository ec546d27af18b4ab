import { InputError } from '@backstage/errors';
import { describeError } from '@cluster-migration/collector';

/** Core's refusals are plain errors. Here they are the input's fault, not the server's. */
export function orInputError<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new InputError(describeError(error));
  }
}
