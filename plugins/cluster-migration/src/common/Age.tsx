import { useT } from '../translation';
import { formatAge, formatTime } from './format';
import { useNow } from './useNow';

/** How long ago something was, with the exact time on hover. */
export function Age({ at }: { at: string | number }) {
  const t = useT();
  const now = useNow();

  return (
    <time dateTime={new Date(at).toISOString()} title={formatTime(at)}>
      {formatAge(t, at, now)}
    </time>
  );
}
