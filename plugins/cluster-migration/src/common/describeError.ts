import { statusOf } from '../api/RefusalError';
import type { Translate } from '../translation';

/** The backend's own words for a refusal, or else that it did not answer. */
export function describeError(t: Translate, error: Error): string {
  return statusOf(error) === undefined
    ? t('query.noAnswer', { message: error.message })
    : error.message;
}
