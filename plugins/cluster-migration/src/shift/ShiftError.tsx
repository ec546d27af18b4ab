import { Alert } from '@backstage/ui';
import { statusOf } from '../api/RefusalError';
import { describeError } from '../common/describeError';
import { Message } from '../common/Message';
import { useT } from '../translation';

/** Why a shift, or its preview, did not go through. `wasSent` tells the two apart. */
export function ShiftError({
  error,
  wasSent,
}: {
  error: Error;
  wasSent: boolean;
}) {
  const t = useT();
  const status = statusOf(error);
  // A gateway's timeout, like no answer at all, leaves open what the backend did.
  const isUncertain =
    wasSent && (status === undefined || status === 502 || status === 504);
  const isRefusal = status !== undefined && status < 500 && status !== 429;
  const title = isRefusal ? 'refused' : 'unavailable';

  return (
    <Alert
      role="alert"
      icon
      status="danger"
      title={t(`shift.dialog.${isUncertain ? 'unanswered' : title}`)}
      description={
        <>
          <Message>{describeError(t, error)}</Message>{' '}
          {isUncertain && t('shift.dialog.safeToRetry')}
        </>
      }
    />
  );
}
